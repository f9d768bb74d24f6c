id: improve
aims: [improve]
questions:
  - id: target
    unless: [$file, $reference, $topic, $detail]
    gap: target
    importance: required
    header: Which part
    text: "[Which part of {subject} matters most|Which page, feature or file do you mean]?"
    why: One part done well is easier to judge than small changes everywhere.
    assumption: The agent picks the weakest part[ of {subject}], and says which.
  - id: outcome
    unless: [$topic, $reference]
    gap: outcome
    importance: required
    header: What's wrong
    text: '[What would make {subject} "{quality}"|What would "{quality}" look like|What bothers you about {subject} today|What bothers you about it today]? Give one or two concrete examples.'
    why: People mean very different things by an improvement.
    assumption: The agent makes a few small improvements[ to {subject}] that are easy to undo, and lists them.
  - id: example
    when: [ui, page, screen, design, look, layout, style, frontend, site, app, dashboard, modern, nicer, prettier, great, beautiful, pretty]
    unless: [like, similar to, $reference, $topic]
    header: Example
    text: Is there a design, a mock-up or a reference product to take as the model?
    why: An example settles questions of taste.
    assumption: The project's existing conventions are the model.
  - id: boundary
    unless: [$reference, redesign, overhaul, from scratch, polish]
    gap: boundary
    header: How far
    text: How big a change do you want?
    why: It is the difference between an hour and a week.
    options:
      - { label: Light polish, description: Keep the structure and mend details., recommended: true }
      - { label: Rework one part, description: Change how the weakest part works. }
      - { label: Start afresh, description: Propose a new design first. }
    assumption: The structure stays, and only details change.
