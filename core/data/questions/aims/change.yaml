id: change
aims: [change]
questions:
  - id: outcome
    unless: [$topic, $reference, $choice, $target, $detail]
    gap: outcome
    importance: required
    header: Result
    text: What should be different[ about {subject}] when this is done? An example is enough.
    why: The request doesn't pin down the result.
    assumption: The smallest change that fits the request is wanted.
  - id: outcome
    when: [$detail]
    unless: [$topic, $reference, $choice, $target]
    gap: outcome
    importance: required
    header: Result
    text: Can you give one example of how it is now and how it should be?
    why: An example settles what a description leaves open.
    assumption: The smallest change that fits the request is wanted.
  - id: change_compat
    when: [currently, instead, existing, behavior, behaviour, format, api, rework, logic, structure, default]
    unless: [$reference, backward compatible, breaking, $topic]
    gap: boundary
    header: Default
    text: Must the old behaviour stay available for backward compatibility?
    why: Others may rely on it.
    options:
      - { label: Replace it everywhere, description: Simplest. }
      - { label: Keep it as an option, description: Behind a setting. }
      - { label: Deprecate it first, description: Removed later. }
    assumption: Public interfaces and stored data keep working.
