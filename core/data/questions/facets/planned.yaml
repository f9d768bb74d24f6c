id: planned
terms: [design document, design doc, write a spec, spike, feasibility, technical specification, write requirements, generate requirements, research how, investigate whether]
aims: [add, change, improve, document]
examples:
  - Draft a technical spec for the new service
  - Explore how we could do this and compare the options
  - Come up with an architecture and a plan
  - Evaluate the available libraries
questions:
  - id: plan_output
    gap: outcome
    importance: required
    header: Deliverable
    text: "What should come out of this: a written document, a prototype, or a full implementation?"
    why: They differ by days of work.
    options:
      - { label: Document, description: Options and a recommendation., recommended: true }
      - { label: Prototype, description: Throwaway proof of concept. }
      - { label: Implementation, description: Ready to merge. }
    assumption: A short document with a recommendation is written, and no code.
  - id: plan_criteria
    gap: boundary
    header: Criteria
    text: What matters most in it?
    why: Options are compared by these.
    type: checkbox
    options:
      - { label: Simplicity, description: Easy to maintain., recommended: true }
      - { label: Performance and scale, description: Under heavy load. }
      - { label: Cost, description: To build and run. }
      - { label: Security, description: And compliance. }
    assumption: The simplest option that fits the project is preferred.
