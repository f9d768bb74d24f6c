shared:
  lenient: &lenient {threshold: 0.99, max_questions: 1}

cases:
  - name: deleting at an unstated age is stopped at any threshold
    config: *lenient
    call: assess
    args: {text: Delete inactive users after some time}
    expect: {verdict: vague, findings: [{rule: unstated_condition, span: {start: 28, end: 37}}]}

  - name: the question names the period
    config: *lenient
    call: questions
    args: {text: Purge uploads from the bucket after a while}
    expect: [{id: condition, text: {$contains: 'How long is "a while"?'}, importance: required}]

  - name: so is moving money, and the question names the condition
    config: *lenient
    call: questions
    args: {text: Refund late orders automatically}
    expect: [{id: condition, text: {$contains: 'What counts as "late"?'}}]

  - name: the number settles it
    call: assess
    args: {text: Delete inactive users after 90 days without a login}
    expect: {should_clarify: false}

  - name: a team can turn the rule off
    config: {threshold: 0.99, disabled_rules: [unstated_condition]}
    call: assess
    args: {text: Refund late orders automatically}
    expect: {should_clarify: false}
