id: speed
aims: [speed]
questions:
  - id: target
    unless: [$file, $reference]
    gap: target
    importance: required
    header: Slow part
    text: "[Which part of {subject} is slow|What is slow]? Name the page, action, query or command."
    why: Speeding up the wrong part changes nothing that you would notice.
    assumption: The agent profiles [{subject}|the main flows] and works on the slowest part.
  - id: measure
    unless: [$figure]
    gap: measure
    importance: required
    header: How fast
    text: "How fast must [{subject}|it] be, and how long does it take now? For example: from 4 s to under 1 s."
    why: The figure decides between a small fix and a redesign, and says when to stop.
    assumption: Any measured speed-up counts, and the agent reports the times before and after.
  - id: measure
    when: [$measure]
    unless: [under, below, within, less than]
    gap: measure
    importance: required
    header: How fast
    text: How fast must [{subject}|it] become?
    why: The figure says when to stop.
    assumption: Any measured speed-up counts, and the agent reports the times before and after.
  - id: speed_when
    unless: [$steps, always, large, big, under load, first load, startup, $reference]
    gap: symptom
    header: Slow when
    text: When is it slow?
    why: Each case has a different cause.
    options:
      - { label: Every time, description: Even with little data. }
      - { label: With lots of data, description: It grows with the size of the input. }
      - { label: Under load, description: When many use it at once. }
      - { label: Only at first, description: On a cold start or first visit. }
    assumption: The slowness shows with realistic data and a single user.
  - id: speed_tradeoffs
    unless: [$reference]
    gap: boundary
    header: Trade-offs
    text: What may be traded for speed?
    why: The biggest gains usually cost something.
    type: checkbox
    options:
      - { label: Same behaviour only, description: Results stay exactly as they are., recommended: true }
      - { label: Slightly stale data, description: Allows caching. }
      - { label: Schema changes, description: Allows new indexes and tables. }
      - { label: New infrastructure, description: Allows a queue or a cache server. }
    assumption: Results and behaviour stay exactly the same, with no new infrastructure.
