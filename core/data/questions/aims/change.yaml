id: change
aims: [change]
questions:
  - id: outcome
    unless: [$topic, $reference, $choice, $target]
    gap: outcome
    importance: required
    header: Result
    text: What should be different[ about {subject}] when this is done? An example is enough.
    why: The request doesn't pin down the result.
    assumption: The smallest change that fits the request is wanted.
