id: footprint
terms: [memory, memory usage, memory use, memory consumption, memory footprint, ram usage, cpu usage, disk usage, bundle size, binary size]
aims: [change, improve, speed, tidy]
examples:
  - It eats too much RAM
  - Shrink the JavaScript bundle
  - Reduce CPU load when idle
  - The binary is too large
questions:
  - id: measure
    unless: [$figure]
    gap: measure
    importance: required
    header: How much
    text: What does [{subject}|it] come to now, and what should it come down to?
    why: The figure decides between a small fix and a redesign, and says when to stop.
    assumption: Any measured saving counts, and the agent reports the figures before and after.
  - id: target
    unless: [$file]
    gap: target
    importance: required
    header: Measured on
    text: Where did you measure it? Name the process, page or build, and the input.
    why: The saving has to show in the same place.
    assumption: The agent measures ordinary use, and works on the largest share.
  - id: speed_when
    gap: symptom
    header: High when
    text: When is it high?
    why: Each case has a different cause.
    options:
      - { label: From the start, description: Even with nothing to do. }
      - { label: With lots of data, description: It grows with the size of the input. }
      - { label: More over time, description: It grows until a restart. }
    assumption: It is high in ordinary use.
