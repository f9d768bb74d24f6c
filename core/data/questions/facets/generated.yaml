id: generated
terms: [generate, generator, generation, autogenerate, auto generate, produce, draft a, summarize, summarise]
aims: [add]
examples:
  - Generate a certificate for each student
  - Produce a quote from the job details
  - Come up with product descriptions
  - Turn my notes into slides
  - Create a meal plan from preferences
  - Draft contracts from a template
  - Make a summary of each meeting
questions:
  - id: gen_io
    gap: outcome
    importance: required
    header: In and out
    text: What is it generated from, and in which format, such as Markdown, PDF or JSON?
    why: A sample result settles most details.
    assumption: It is made from existing data, in the usual format for its kind.
  - id: gen_method
    unless: [template, ai, llm, gpt, random, procedural, code, algorithm]
    gap: choice
    header: Method
    text: Should it come from a template and rules, or from an LLM?
    why: Model output varies and costs money.
    options:
      - { label: Template and rules, description: Predictable and free., recommended: true }
      - { label: AI model, description: Flexible but needs checking. }
    assumption: Templates and rules are used wherever they can do the job.
  - id: gen_review
    unless: [preview, editable, review, code, algorithm]
    gap: boundary
    header: Review
    text: Can someone review and edit the result before it is used?
    why: Edits must survive generating again.
    assumption: The result can be previewed, and never overwrites manual edits.
