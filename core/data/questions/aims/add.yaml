id: add
aims: [add]
questions:
  - id: outcome
    unless: [$topic, $reference]
    gap: outcome
    importance: required
    header: Behaviour
    text: How should [{subject}|it] work? One example of it in use is enough.
    why: A name alone can be built in very different ways.
    assumption: The smallest useful version[ of {subject}] is built.
  - id: target
    unless: [$topic, $reference, $file, to the, on the, in the, to our, to my]
    gap: target
    header: Where
    text: Where should [{subject}|it] go? Name the page, command or API.
    why: It decides which code is extended.
    assumption: The addition goes beside the most similar existing feature.
  - id: boundary
    when: [$boundary, $outcome, $choice]
    unless: [$topic, $reference]
    gap: boundary
    header: Leave out
    text: What can wait for a later version?
    why: It keeps the first change small enough to review.
    assumption: Anything that the request doesn't name is left for later.
