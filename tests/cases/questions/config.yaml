shared:
  no_pay_provider: &no_pay_provider {drop_questions: [pay_provider]}
  own_measure_question: &own_measure_question {questions: [{id: measure, text: "Which SLO?"}]}
  flags_pack: &flags_pack
    question_packs:
      - id: flags
        terms: [feature flag]
        aims: [add]
        questions: [{id: flag_owner, importance: required, text: "Who owns [{subject}|it]?", unless: [owned by]}]
  firmware_pack: &firmware_pack
    question_packs:
      - id: firmware
        examples: [Flash new firmware to the thermostats, Roll back a firmware image, Update thermostats over the air]
        questions: [{id: boards, text: "Which boards?"}]

cases:
  - name: a team's pack is chosen by its examples
    config: *firmware_pack
    call: questions
    args: {text: let installers flash a thermostat, always_ask: true}
    expect: {$contains: {id: boards}}

  - name: a team's pack with examples keeps to its topic
    config: *firmware_pack
    call: questions
    args: {text: add payments}
    expect: {$lacks: {id: boards}}

  - name: an empty example
    config: {question_packs: [{id: p, examples: [" "], questions: [{id: a, text: "A?"}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "question_packs[0].examples"}

  - name: a team's pack is asked for its topic
    config: *flags_pack
    call: questions
    args: {text: add feature flags}
    expect: {$contains: {id: flag_owner, text: "Who owns feature flags?"}}

  - name: a team's pack with only terms is asked about what exists
    config: {question_packs: [{id: flags, terms: [feature flag], questions: [{id: flag_owner, text: "Whose?"}]}]}
    call: questions
    args: {text: update the feature flags, always_ask: true}
    expect: {$contains: {id: flag_owner}}

  - name: a team's pack keeps to its topic
    config: *flags_pack
    call: questions
    args: {text: add payments}
    expect: {$lacks: {id: flag_owner}}

  - name: a team's pack replaces the one with its id
    config:
      question_packs:
        - id: payments
          terms: [feature flag]
          aims: [add]
          questions: [{id: flag_owner, importance: required, text: "Who owns [{subject}|it]?", unless: [owned by]}]
    call: questions
    args: {text: add payments}
    expect: {$lacks: {id: pay_provider}}

  - name: a question can be dropped (1)
    config: *no_pay_provider
    call: questions
    args: {text: add payments}
    expect: {$lacks: {id: pay_provider}}

  - name: a question can be dropped (2)
    config: *no_pay_provider
    call: questions
    args: {text: add payments}
    expect: {$contains: {id: pay_model}}

  - name: a team's question is added
    config: {questions: [{id: a, text: "A?"}]}
    call: questions
    args: {text: make it faster}
    expect: {$contains: {id: a}}

  - name: a team's question takes a built-in one's place (1)
    config: *own_measure_question
    call: questions
    args: {text: make it faster}
    expect: {$contains: {id: measure, text: "Which SLO?"}}

  - name: a team's question takes a built-in one's place (2)
    config: *own_measure_question
    call: questions
    args: {text: make it faster}
    expect: {$lacks: {text: {$contains: How fast}}}

  - name: an id used twice
    config: {questions: [{id: a, text: "A?"}, {id: a, text: "A?"}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "questions[1].id: `a` is used twice"}

  - name: an id too long for a button
    config: {questions: [{id: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, text: "A?"}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "questions[0].id"}

  - name: an empty question
    config: {questions: [{id: a, text: " "}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "questions[0].text"}

  - name: a radio with no options
    config: {questions: [{id: a, text: "A?", type: radio}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "options: must be 2 to 4"}

  - name: a comma in a label
    config: {questions: [{id: a, text: "A?", options: [{label: a}, {label: "b, c"}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "options[1].label"}

  - name: dropping an unknown id
    config: {drop_questions: [nope]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: no question has the id `nope`}

  - name: replacing with nothing
    config: {replace_questions: true}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: replace_questions}

  - name: a slot with no fallback
    config: {question_packs: [{id: p, questions: [{id: a, text: "Why {subject}?"}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: "question_packs[0].questions[0].text"}

  - name: an unknown slot
    config: {question_packs: [{id: p, questions: [{id: a, text: "Why[ {thing}]?"}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: the slots are}

  - name: an unknown signal
    config: {question_packs: [{id: p, questions: [{id: a, text: "A?", when: [$nope]}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: no signal `$nope`}

  - name: a wording that is never reached
    config: {question_packs: [{id: p, questions: [{id: a, text: "A?"}, {id: a, text: "B?"}]}]}
    call: questions
    args: {text: make it faster}
    error: {kind: invalid_config, message: used twice}
