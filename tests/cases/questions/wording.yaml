cases:
  - name: speed asks which part and how fast (1)
    call: questions
    args: {text: Make the dashboard faster}
    expect: {$contains: {id: target, importance: required, text: {$contains: "Which part of the dashboard is slow?"}}}

  - name: speed asks which part and how fast (2)
    call: questions
    args: {text: Make the dashboard faster}
    expect: {$contains: {id: measure, text: {$contains: How fast must the dashboard be}}}

  - name: speed asks which part and how fast (3)
    call: questions
    args: {text: Make the dashboard faster}
    expect: {$lacks: {id: report_figures}}

  - name: a bare pronoun and the slow part are one question (1)
    call: questions
    args: {text: make it faster}
    expect: {$contains: {id: target, text: {$contains: "What is slow?"}}}

  - name: a bare pronoun and the slow part are one question (2)
    call: questions
    args: {text: make it faster}
    expect: {$lacks: {id: reference}}

  - name: an earlier conversation and the place are one question (1)
    call: questions
    args: {text: do the same for the other one}
    expect: {$contains: {id: reference, importance: required}}

  - name: an earlier conversation and the place are one question (2)
    call: questions
    args: {text: do the same for the other one}
    expect: {$lacks: {id: target}}

  - name: a reference is quoted
    call: questions
    args: {text: go with option 2}
    expect: {$contains: {id: reference, text: {$contains: '"option 2"'}}}

  - name: a quality word is quoted
    call: questions
    args: {text: make the settings page more consistent}
    expect: {$contains: {id: outcome, text: {$contains: the settings page "more consistent"}}}

  - name: a named file is not asked for (1)
    call: questions
    args: {text: clean up src/api.ts}
    expect: {$lacks: {id: target}}

  - name: a named file is not asked for (2)
    call: questions
    args: {text: clean up src/api.ts}
    expect: {$contains: {id: outcome}}

  - name: the title supplies the subject
    call: questions
    args: {text: "", title: Make the dashboard faster}
    expect: {$contains: {id: target, text: {$contains: the dashboard}}}

  - name: the place of a fault is not asked for
    call: questions
    args: {text: Bug in the cart}
    expect: {$lacks: {id: target}}

  - name: what misbehaves is the subject
    call: questions
    args: {text: The nightly job is misbehaving}
    expect: {$contains: {id: symptom, text: {$contains: the nightly job}}}

  - name: as expected states no expectation
    call: questions
    args: {text: Scheduler doesn't behave as expected}
    expect: {$contains: {id: symptom, text: {$contains: what did you expect}}}

  - name: paying down debt is not about payments
    call: questions
    args: {text: Pay down tech debt in billing}
    expect: {$lacks: {id: pay_provider}}

  - name: search results exist already
    call: questions
    args: {text: Search results should be more relevant}
    expect: {$contains: {id: outcome, text: {$contains: a query that goes badly}}}

  - name: using less memory needs a figure
    call: questions
    args: {text: Reduce memory usage}
    expect: {$contains: {id: measure, text: {$contains: come down to}}}

  - name: nobody is asked where the readme is
    call: questions
    args: {text: improve the readme}
    expect: {$lacks: {id: target}}

  - name: a named endpoint follows on from nothing
    call: questions
    args: {text: SQL injection in /login}
    expect: {$lacks: {id: reference}}

  - name: another language is not taken for a feature name
    config: {on_unjudged: ask}
    call: questions
    args: {text: 让它更快}
    expect: {$contains: {id: outcome, text: {$contains: What should be different}}}

  - name: a file that must be left alone doesn't say where the work is
    call: questions
    args: {text: "Make it faster. Don't touch billing.ts."}
    expect: {$contains: {id: target}}
