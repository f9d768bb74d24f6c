# What servers that speak OpenAI's protocol stream, and what both languages' adapters make of it.
# Each entry of `choices` is that field of one chunk.

cases:
  - name: content may be a list of text and thinking parts
    choices:
      - [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: Hmm.}]}]}}]
      - [{index: 0, delta: {content: [{type: text, text: "One "}, {type: reference, reference_ids: [1]}]}}]
      - [{index: 0, delta: {content: two}, finish_reason: stop}]
    expect: {text: One two, thinking: Hmm., stop: stop}

  - name: choices and deltas may be null or absent
    choices:
      - null
      - [{index: 0, delta: null, finish_reason: ""}]
      - [{delta: {content: One}}]
      - [{index: 0, finish_reason: eos}]
      - [{index: 0, delta: {}, finish_reason: ""}]
      - null
    expect: {text: One, thinking: "", stop: eos}

  - name: only the first choice is read
    choices:
      - [{index: 1, delta: {content: Other}}, {index: 0, delta: {content: One}}]
      - [{index: 0, delta: {}, finish_reason: stop}]
      - [{index: 1, delta: {content: Other}, finish_reason: length}]
    expect: {text: One, thinking: "", stop: stop}

  - name: reasoning has two names, and counts once
    choices:
      - [{index: 0, delta: {reasoning_content: "", reasoning: "A "}}]
      - [{index: 0, delta: {reasoning_content: B, reasoning: B}}]
      - [{index: 0, delta: {content: One, reasoning: {effort: low}}, finish_reason: stop}]
    expect: {text: One, thinking: A B, stop: stop}

  - name: a refusal stays one, though it finishes as a good reply does
    choices:
      - [{index: 0, delta: {content: null, refusal: Not this.}}]
      - [{index: 0, delta: {}, finish_reason: stop}]
    expect: {text: Not this., thinking: "", stop: refusal}
