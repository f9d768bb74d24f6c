shared:
  one_question: &one_question
    replace_questions: true
    questions: [{id: when, text: "By when?"}]

cases:
  - name: a clear request gets questions on demand
    config: *one_question
    call: questions
    args: {text: Bump serde to 1.0.200, always_ask: true}
    expect: [{id: when}]

  - name: their answers reach the brief
    config: *one_question
    call: refine
    args: {request: {text: Bump serde to 1.0.200, always_ask: true}, answers: {when: Friday}}
    expect: {exchanges: [{id: when, answers: [{text: Friday}]}]}

  - name: a conversation asks them
    config: *one_question
    start: {flow: clarify, opening: {text: Bump serde to 1.0.200, always_ask: true}, id: c, now: 1000}
    steps:
      - event: {type: delivered}
        expect: {status: asking, questions: [{id: when}]}

  - name: a bug report with steps is asked for the expected result
    config: {max_questions: 2, drop_questions: [since, environment, acceptance, risks, testing]}
    call: questions
    args:
      always_ask: true
      text: |-
        The cart is broken.

        Steps to reproduce:
        1. Open the cart
        2. Add an item
        3. Click checkout
    expect: [{id: outcome}]
