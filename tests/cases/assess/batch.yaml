cases:
  - name: a batch keeps its order, and each request its options and spans
    call: assess_many
    args: {requests: [{text: "😀 make it faster"}, {text: Bump serde to 1.0.200}, {text: make it faster, source: agent}]}
    expect:
      - should_clarify: true
        findings: {$contains: {gap: measure, span: {start: {$by_unit: {bytes: 13, utf16: 11, code_points: 10}}}}}
      - {should_clarify: false}
      - {should_clarify: false, score: 0}

  - name: an empty batch
    call: assess_many
    args: {requests: []}
    expect: []

  - name: a bad request is named by its place
    call: assess_many
    args: {requests: [{text: a}, {text: 7}]}
    error: {kind: invalid_argument, message: "requests[1].text: expected a string, not 7"}

  - name: one text is no batch
    call: assess_many
    args: {requests: make it faster}
    error: {kind: invalid_argument, message: a list}
