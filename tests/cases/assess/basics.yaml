cases:
  - name: empty text is vague
    call: assess
    args: {text: " \n"}
    expect: {score: 1, is_vague: true, findings: [{rule: empty}]}

  - name: a finding points at the words
    call: assess
    args: {text: make it faster}
    expect: {findings: {$contains: {rule: unmeasured_quality, gap: measure, field: text, span: {start: 8, end: 14}}}}

  - name: a pronoun is marked where nothing is named
    call: assess
    args: {text: make it faster}
    expect: {findings: {$contains: {span: {start: 5, end: 7}}}}

  - name: spans are in the host's unit
    call: assess
    args: {text: "😀 é make it faster"}
    expect: {findings: {$contains: {gap: measure, span: {start: {$by_unit: {bytes: 16, utf16: 13, code_points: 12}}}}}}

  - name: a span in the title says so
    call: assess
    args: {title: Login is broken, text: Please fix.}
    expect: {findings: {$contains: {rule: no_symptom, field: title, span: {start: 9, end: 15}}}}

  - name: a description makes a vague title clear
    call: assess
    args: {title: Login is broken, text: POST /login returns 500 when the email has a plus sign; it should return 200.}
    expect: {is_vague: false, findings: [], gaps: []}

  - name: a BOM, CRLF and blank lines change nothing
    call: assess
    args: {text: "\ufeff\r\n\r\nBump serde to 1.0.200\r\n\r\n"}
    expect: {is_vague: false}

  - name: an agent bypasses the check
    call: assess
    args: {text: make it faster, source: planner}
    expect:
      score: 0
      should_clarify: false
      reasons: ['Agent-created task, bypass clarification: the source "planner" is not in the config''s human_sources.']

  - name: a source that the config lists as people is checked
    config: {human_sources: [github]}
    call: assess
    args: {text: make it faster, source: GitHub}
    expect: {should_clarify: true}

  - name: listing one source leaves the others unchecked
    config: {human_sources: [github]}
    call: assess
    args: {text: make it faster, source: planner}
    expect: {judged: false}

  - name: the user does not
    call: assess
    args: {text: make it faster, source: user}
    expect: {should_clarify: true}

  - name: force checks any source
    call: assess
    args: {text: make it faster, source: planner, force: true}
    expect: {should_clarify: true}

  - name: the threshold can be set
    config: {threshold: 1}
    call: assess
    args: {text: make it faster}
    expect: {is_vague: false}

  - name: an unknown option is named
    call: assess
    args: {text: x, titel: "y"}
    error: {kind: invalid_argument, message: titel}

  - name: an unknown config key is named
    config: {treshold: 0.5}
    call: assess
    args: {text: x}
    error: {kind: invalid_config, message: treshold}

  - name: a threshold out of range is named
    config: {threshold: 30}
    call: assess
    args: {text: x}
    error: {kind: invalid_config, message: threshold}

  - name: a clear request has no questions
    call: questions
    args: {text: Delete scripts/old_deploy.sh}
    expect: []

  - name: questions can be capped
    config: {max_questions: 2}
    call: questions
    args: {text: make it faster}
    expect: {$length: 2}

  - name: optional questions are left out
    call: questions
    args: {text: make it faster}
    expect: {$lacks: {importance: optional}}

  - name: optional questions come when asked for
    config: {include_optional: true, max_questions: 8}
    call: questions
    args: {text: make it faster}
    expect: {$contains: {importance: optional}}
