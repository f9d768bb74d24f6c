shared:
  three_questions: &three_questions
    replace_questions: true
    questions:
      - {id: export.acceptance, text: "How will you check it?"}
      - {id: export.dependencies, text: "What does it need?"}
      - {id: speed, gap: measure, text: "How fast must the export be? A figure is best."}

cases:
  - name: an answer about acceptance is criteria
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {export.acceptance: The file opens in Excel. No rows are lost.}}
    expect: {acceptance_criteria: [{text: The file opens in Excel}, {text: No rows are lost}]}

  - name: a wish is no criterion even when asked for
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {export.acceptance: the export should be faster}}
    expect: {acceptance_criteria: [{basis: assumed}]}

  - name: an answer about dependencies is a list
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {export.dependencies: "Redis, the billing API and #12"}}
    expect: {dependencies: [{text: Redis}, {text: the billing API}, {text: "#12"}]}

  - name: none is no dependency
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {export.dependencies: None that I know of.}}
    expect: {dependencies: []}

  - name: an exception to none is a dependency
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {export.dependencies: Nothing except Redis}}
    expect: {dependencies: [{text: Redis}]}

  - name: a bare figure completes its question
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {speed: under 2 seconds}}
    expect:
      acceptance_criteria: [{text: "The export must be this fast: under 2 seconds"}]
      limits: [{text: under 2 seconds}]

  - name: a whole sentence stands alone
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {speed: The export must end within 2s.}}
    expect: {acceptance_criteria: [{text: The export must end within 2s}]}
