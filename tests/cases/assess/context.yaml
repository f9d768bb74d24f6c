shared:
  ask_when_unjudged: &ask_when_unjudged {on_unjudged: ask}
  zingy_is_vague: &zingy_is_vague {terms: {vague: [zingy]}}
  no_bare_feature: &no_bare_feature {disabled_rules: [bare_feature]}

cases:
  - name: a back-reference alone is stopped
    call: assess
    args: {text: do the same for the other one}
    expect: {should_clarify: true, gaps: {$contains: reference}}

  - name: a follow-up may lean on the conversation
    call: assess
    args: {text: do the same for the other one, follow_up: true}
    expect: {should_clarify: false}

  - name: a follow-up may say that it is still broken
    call: assess
    args: {text: it is still broken, follow_up: true}
    expect: {should_clarify: false}

  - name: a follow-up is no excuse for a bare feature
    call: assess
    args: {text: add authentication, follow_up: true}
    expect: {should_clarify: true}

  - name: a picture that is not there is a finding
    call: assess
    args: {text: make the header look like this screenshot}
    expect: {should_clarify: true, findings: {$contains: {rule: missing_attachment}}}

  - name: an attachment supplies it
    call: assess
    args: {text: make the header look like this screenshot, attachments: [header.png]}
    expect: {should_clarify: false}

  - name: an attachment is no earlier conversation
    call: assess
    args: {text: do the same for the other one, attachments: [header.png]}
    expect: {should_clarify: true}

  - name: a thing that names one file is a target
    call: assess
    args: {text: make the task form faster, paths: [src/TaskForm.tsx, src/App.tsx]}
    expect: {gaps: {$lacks: target}}

  - name: a file of that name settles nothing else
    call: assess
    args: {text: add payments, paths: [src/payments.ts]}
    expect: {should_clarify: true}

  - name: a wish for a bare feature falls under its rule
    config: *no_bare_feature
    call: assess
    args: {text: We need multi-currency}
    expect: {should_clarify: false}

  - name: a team's vague term stops an otherwise clear request
    config: *zingy_is_vague
    call: assess
    args: {text: Make the header on the pricing page zingy}
    expect: {should_clarify: true}

  - name: a rule can be turned off
    config: *no_bare_feature
    call: assess
    args: {text: add payments}
    expect: {should_clarify: false}

  - name: the other rules stay on
    config: *no_bare_feature
    call: assess
    args: {text: the export is broken}
    expect: {should_clarify: true}

  - name: a team's vague term is a finding
    config: *zingy_is_vague
    call: assess
    args: {text: make the checkout more zingy}
    expect: {should_clarify: true, findings: {$contains: {rule: unmeasured_quality, span: {start: 23, end: 28}}}}

  - name: a team's own name is no vague word
    config: {terms: {specific: [quality pipeline]}}
    call: assess
    args: {text: delete the quality pipeline}
    expect: {should_clarify: false}

  - name: Spanish is not judged
    call: assess
    args: {text: arregla el problema de la página}
    expect: {should_clarify: false, judged: false, is_vague: false}

  - name: Japanese is not judged
    call: assess
    args: {text: ログインのバグを直して}
    expect: {should_clarify: false, judged: false}

  - name: a team can ask about what is not judged
    config: *ask_when_unjudged
    call: assess
    args: {text: mach es bitte schneller}
    expect: {should_clarify: true, judged: false, is_vague: false}

  - name: such a request gets questions
    config: *ask_when_unjudged
    call: questions
    args: {text: mach es bitte schneller}
    expect: {$contains: {importance: required}}

  - name: a foreign quotation leaves the prose English
    call: assess
    args: {text: Change the label to "Añadir al carrito de la compra"}
    expect: {judged: true}
