cases:
  - name: count whys
    call: count_whys
    args:
      text: |-
        Title: Export
        5 Whys:
        1. Why export? Because finance retypes the totals.
        2. Why retype? Because the report is a picture.
        3. Why a picture? Because the chart library draws it.
        Root Need: Reusable numbers
    expect: 3

  - name: no whys
    call: count_whys
    args: {text: ""}
    expect: 0

  - name: a valid record
    call: validate_intake
    args: {value: {request_id: R1, detected_scope: bug_fix}}
    expect: {errors: [], warnings: []}

  - name: a broken rule
    call: validate_intake
    args: {value: {request_id: R1, detected_scope: bug_fix, confidence: 7}}
    expect: {errors: [{code: invalid, path: confidence}]}

  - name: a wrong name is data
    call: validate_intake
    args: {value: {request_id: R1, detected_scope: purple}}
    expect: {errors: [{code: invalid, path: detected_scope}]}

  - name: a missing field is data
    call: validate_intake
    args: {value: {request_id: R1, detected_scope: bug_fix, initial_questions: [{}]}}
    expect: {errors: [{code: missing, path: "initial_questions[0].question"}]}

  - name: no record at all
    call: validate_clarified
    args: {value: null}
    expect: {errors: [{code: invalid, path: ""}]}

  - name: ready while blocked
    call: validate_clarified
    args:
      value:
        clarified_requirements: Add it.
        ready_for_analysis: true
        remaining_questions: [{question: "Where?", priority: blocking}]
    expect: {errors: [], warnings: [{code: blocking_question}]}

  - name: a shallow analysis
    call: validate_whys
    args: {value: {title: Export, whys: [{question: "Why export?", answer: Finance retypes it.}]}}
    expect: {errors: [], warnings: {$contains: {code: too_few_whys}}}

  - name: asking with no questions
    call: validate_outcome
    args: {value: {type: QUESTIONS_FOR_USER}}
    expect: {errors: [{path: questions}]}

  - name: YAML quotes what version 1.1 would retype
    call: to_yaml
    args:
      value:
        clarified_requirements: |-
          Drop 3.9.
          Keep 3.10.
        answered_questions: [{question: "Tag it?", answer: "no"}]
        keywords: ["3.10", "issue #42"]
        remaining_questions: []
    expect: |
      clarified_requirements: |-
        Drop 3.9.
        Keep 3.10.
      answered_questions:
        - question: Tag it?
          answer: "no"
      keywords:
        - "3.10"
        - "issue #42"
      remaining_questions: []

  - name: a backlog item
    call: backlog_item
    args: {whys: {title: Export totals, root_need: Reusable numbers}, request: export the report}
    expect: {$contains: Reusable numbers}

  - name: a backlog item holds no credential
    call: backlog_item
    args: {whys: {title: pwd=fake-pw-1, whys: [{answer: pwd=fake-pw-1}]}, request: pwd=fake-pw-1}
    expect: {$lacks: fake-pw-1}
