questions:
  - id: reference
    gap: reference
    importance: required
    text: What does the request refer to? Please spell it out or paste it.
    why: Whoever picks this up can't see any earlier conversation or picture.
    assumption: The request is about the most recent change in the repository.
  - id: target
    gap: target
    importance: required
    text: Which page, file or endpoint is this about?
    why: It decides where the work happens.
    assumption: The agent picks the part that fits best, and says which.
  - id: outcome
    gap: outcome
    importance: required
    text: What should be different when this is done?
    why: Without it, two people would build different things.
    assumption: The smallest change that fits the request is wanted.
  - id: symptom
    gap: symptom
    importance: required
    text: What goes wrong, and how can it be seen?
    why: A fault that can't be reproduced can't be shown to be fixed.
    assumption: The agent looks for a fault that it can reproduce, and fixes only that.
  - id: measure
    gap: measure
    importance: required
    text: What figure must be reached?
    why: It says when to stop.
    assumption: Any measured improvement counts; the agent reports before and after.
  - id: choice
    gap: choice
    importance: required
    text: Which approach or provider should be used?
    why: It is costly to change later.
    assumption: The agent follows what the project already uses.
  - id: boundary
    gap: boundary
    type: radio
    text: How far should the change go?
    why: It decides how much there is to review.
    options:
      - { label: Smallest change, description: Touch only what is needed., recommended: true }
      - { label: Whole area, description: Also bring the code around it in line. }
    assumption: Only what is needed is touched.
  - id: acceptance
    gap: outcome
    text: How will you check that it is done?
    why: The answer becomes the acceptance criteria.
    assumption: The existing tests pass, and new behaviour has a test.
  - id: risks
    gap: boundary
    text: What must not change?
    why: It keeps the work from breaking something that others rely on.
    assumption: Public interfaces and stored data stay as they are.
  - id: context
    importance: optional
    text: What prompted this?
    why: The reason helps with the small decisions.
