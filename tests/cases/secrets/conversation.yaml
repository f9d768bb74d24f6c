cases:
  - name: a title is redacted
    start: {flow: clarify, opening: {text: make it faster, title: pwd=fake-pw-1}, id: c, now: 0}
    expect: {$lacks: fake-pw-1}
    steps: []

  - name: a late message gets the next placeholder, and the brief warns once
    start: {flow: clarify, opening: {text: Set PASSWORD=fake-pw-1 in .env, source: agent}, id: c, now: 0}
    expect:
      outcome: {brief: {warnings: [{$contains: Credentials were replaced}]}}
      state: {$lacks: fake-pw-1}
      audit: {$lacks: fake-pw-1}
    steps:
      - event: {type: message, text: "no, PASSWORD=fake-pw-12"}
        expect:
          disposition: late
          state: {$lacks: fake-pw-1}
          audit: {$lacks: fake-pw-1}
          outcome:
            brief:
              warnings: [{$contains: Credentials were replaced}]
              addenda: [{text: "no, PASSWORD=[REDACTED_PASSWORD_2]"}]

  - name: a message is redacted
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 0}
    steps:
      - event: {type: message, text: GET /api/orders must answer in under 200ms. Sign in with pwd=fake-pw-1}
        expect:
          state: {$lacks: fake-pw-1}
          audit: {$lacks: fake-pw-1}
          outcome: {brief: {warnings: [{$contains: Credentials were replaced}]}}

  - name: a host's error is redacted without a warning
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 0}
    steps:
      - event: {type: delivery_failed, error: "smtp://bot:fake-pw-1@mail refused"}
        expect: {audit: [{detail: "smtp://bot:[REDACTED_PASSWORD_1]@mail refused"}]}
      - event: {type: skip}
        expect: {outcome: {brief: {warnings: []}}}

  - name: redaction can be turned off
    config: {redact: false}
    start: {flow: clarify, opening: {text: Set PASSWORD=fake-pw-1 in .env, source: agent}, id: c, now: 0}
    steps:
      - event: {type: message, text: pwd=fake-pw-2}
        expect:
          outcome: {brief: {request: Set PASSWORD=fake-pw-1 in .env, warnings: [], addenda: [{text: pwd=fake-pw-2}]}}
