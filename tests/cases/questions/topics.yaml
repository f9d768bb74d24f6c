cases:
  - name: authentication asks for the method
    call: questions
    args: {text: Add authentication}
    expect:
      $contains:
        id: auth_method
        type: radio
        importance: required
        options: {$contains: {label: Email and password, recommended: true}}

  - name: a named method is not asked for (1)
    call: questions
    args: {text: Add OAuth2 authentication}
    expect: {$lacks: {id: auth_method}}

  - name: a named method is not asked for (2)
    call: questions
    args: {text: Add OAuth2 authentication}
    expect: {$contains: {id: auth_providers, type: checkbox}}

  - name: a fault in a topic asks for symptoms (1)
    call: questions
    args: {text: login is broken}
    expect: {$lacks: {id: auth_method}}

  - name: a fault in a topic asks for symptoms (2)
    call: questions
    args: {text: login is broken}
    expect: {$contains: {id: symptom, importance: required}}

  - name: tests for a topic ask about tests (1)
    call: questions
    args: {text: add some tests for payments}
    expect: {$lacks: {id: pay_provider}}

  - name: tests for a topic ask about tests (2)
    config: {threshold: 0.1}
    call: questions
    args: {text: add some tests for payments}
    expect: {$contains: {id: test_cases}}

  - name: a topic word before another noun is in passing (1)
    call: questions
    args: {text: add email validation}
    expect: {$lacks: {id: email_provider}}

  - name: a topic word before another noun is in passing (2)
    call: questions
    args: {text: add email validation}
    expect: {$contains: {id: valid_rules}}

  - name: a topic word before a carrier counts
    call: questions
    args: {text: add a notification system}
    expect: {$contains: {id: notify_channel}}

  - name: a quality can be a topic
    call: questions
    args: {text: make the app more secure}
    expect: {$contains: {id: security_worry}}

  - name: a topic is found in a later sentence
    call: questions
    args: {text: We want to start charging. Add subscriptions., always_ask: true}
    expect: {$contains: {id: pay_provider}}

  - name: a topic is found by words like its examples
    call: questions
    args: {text: Start a word of mouth scheme, always_ask: true}
    expect: {$contains: {id: referral_reward}}

  - name: a facet is asked beside a topic (1)
    call: questions
    args: {text: Build me a todo app, always_ask: true}
    expect: {$contains: {id: todo_who}}

  - name: a facet is asked beside a topic (2)
    call: questions
    args: {text: Build me a todo app, always_ask: true}
    expect: {$contains: {id: whole_first}}

  - name: what exists already is no topic
    call: questions
    args: {text: Add a spinner to the checkout, always_ask: true}
    expect: {$lacks: {id: pay_provider}}

  - name: a denied word is no topic
    call: questions
    args: {text: Add a wishlist without notifications, always_ask: true}
    expect: {$lacks: {id: notify_channel}}

  - name: a fault in broken English gets no sign-in methods
    call: questions
    args: {text: login no work, always_ask: true}
    expect: [{id: symptom}, {id: auth_affected}, {id: steps}]

  - name: a round is not filled up
    call: questions
    args: {text: do the same for the other one}
    expect: [{id: reference}]

  - name: a denied option is not recommended
    call: questions
    args: {text: Add authentication without passwords, always_ask: true}
    expect: {$contains: {id: auth_method, options: {$lacks: {recommended: true}}}}

  - name: an unstated number is asked for by name
    call: questions
    args: {text: Make the banner fade after a while, always_ask: true}
    expect: {$contains: {id: condition, text: {$contains: 'How long is "a while"?'}}}

  - name: an answer to a built-in question that was not asked still counts
    call: refine
    args: {request: {text: make it faster}, answers: {risks: The public API}}
    expect: {exchanges: {$contains: {id: risks, question: {$contains: must stay}}}}

  - name: a pack that is only mentioned is not asked beside the topic
    call: questions
    args: {text: "Add authentication to the items API", always_ask: true}
    expect: {$lacks: {id: api_operations}}

  - name: an unstated period is asked for once
    call: questions
    args: {text: "Delete inactive users after a while", always_ask: true}
    expect: {$lacks: {id: expiry_after}}

  - name: what makes somebody inactive is asked beside the period
    call: questions
    args: {text: "Delete inactive users after a while", always_ask: true}
    expect: {$contains: {id: activity}}

  - name: an order before a grade names its topic
    call: questions
    args: {text: "Delete inactive users after a while", always_ask: true}
    expect: {$contains: {id: deleted_restore}}

  - name: an improvement can have a facet
    call: questions
    args: {text: "the importer should be smarter about duplicates", always_ask: true}
    expect: {$contains: {id: merged_match}}

  - name: a mock-up is only asked for where there is something to see
    call: questions
    args: {text: "make the scheduler smarter", always_ask: true}
    expect: {$lacks: {id: example}}

  - name: a detailed report is not asked where the fault shows up
    call: questions
    args:
      text: >-
        I am not able to query values that end in a space. If I submit one with a trailing space and then search for it
        without one, nothing comes back at all.
      always_ask: true
    expect: {$lacks: {id: target}}
