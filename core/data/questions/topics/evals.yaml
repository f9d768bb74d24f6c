id: evals
terms: [eval, evaluation harness, llm evaluation, model evaluation, llm judge, llm test]
aims: [add, change, improve, test]
examples:
  - Score the quality of the model's answers
  - Compare two LLMs on the same prompts
  - Catch regressions in agent behaviour
  - Grade generations against a golden set
questions:
  - id: eval_cases
    gap: outcome
    importance: required
    header: Cases
    text: Which behaviours should be scored, and are the cases real or synthetic?
    why: Scores mean only what the cases cover.
    assumption: A small set of model-written cases covers the main task.
  - id: eval_grader
    unless: [judge, exact match, rubric]
    gap: choice
    header: Grading
    text: How should an output be judged right?
    why: Graders differ in cost and reliability.
    options:
      - { label: Checks in code, description: Cheap and repeatable., recommended: true }
      - { label: An LLM judge, description: Suits open answers. }
      - { label: Human review, description: Slow but trusted. }
    assumption: Existing graders are used, or else checks in code.
  - id: eval_runs
    unless: [ci, nightly]
    gap: boundary
    header: Runs
    text: When should it run?
    why: Live model calls cost money and vary.
    options:
      - { label: On demand, description: Blocks nothing., recommended: true }
      - { label: Nightly, description: Shows trends. }
      - { label: In CI, description: Low scores block merging. }
    assumption: It runs on demand, and blocks nothing.
