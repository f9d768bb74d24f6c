shared:
  plan_asked: &plan_asked
    flow:
      form:
        name: account
        max_failures: 1
        slots: [{name: plan, type: choice, options: [basic, team, enterprise], ask: "Which plan?"}]
    opening: {text: create an account}
    id: c
    now: 1000

cases:
  - name: a hold is acknowledged, and is no failure
    start: *plan_asked
    steps:
      - event: {type: message, text: let me ask my team}
        expect:
          status: asking
          effect: {message: {$contains: No hurry}}
          values: {$lacks: team}
          counts: {rounds: 1, fruitless_replies: 1}
      - event: {type: message, text: hang on}
        expect: {status: asking, counts: {rounds: 1, fruitless_replies: 2}}
      - event: {type: message, text: the second one}
        expect: {status: confirming, values: {plan: team}}
      - event: {type: message, text: one moment}
        expect: {status: confirming, counts: {fruitless_replies: 1}}
      - event: {type: delivered}
      - event: {type: message, text: "yes"}
        expect: {outcome: {type: approved}}

  - name: a question back gets the slot's question and options
    start: *plan_asked
    steps:
      - event: {type: message, text: "what can I pick?"}
        expect:
          status: asking
          effect: {message: {$contains: "Plan: Which plan? Choose one of basic, team, enterprise."}}

  - name: an option that is only ruled out is a failure
    start: *plan_asked
    steps:
      - event: {type: message, text: not basic}
        expect: {outcome: {type: unresolved}}

  - name: options may differ in their punctuation alone
    start:
      flow:
        form:
          name: project
          slots: [{name: languages, type: choice, list: true, options: [C, C++, C#, "Java, old"]}]
      opening: {text: create a project}
      id: c
      now: 1000
    steps:
      - event: {type: message, text: "c# and Java, old"}
        expect: {values: {languages: [C#, "Java, old"]}}
      - event: {type: message, text: add C}
        expect: {values: {languages: [C#, "Java, old", C]}}

  - name: a name keeps a first word that could be talk, and loses the talk around it
    start:
      flow:
        form:
          name: trip
          slots:
            - {name: city, ask: "Where are you going?", group: 1}
            - {name: owner, ask: "Who approves it?", group: 2}
      opening: {text: create a trip}
      id: c
      now: 1000
    steps:
      - event: {type: message, text: "I'm going to New York"}
        expect: {values: {city: New York}}
      - event: {type: message, text: put Fatima down as owner}
        expect: {values: {owner: Fatima}}
      - event: {type: message, text: "owner is Katja, not Fatima"}
        expect: {values: {owner: Katja}}

  - name: a value in the reason is not taken
    start:
      flow: {form: {name: grant, slots: [{name: emails, list: true, pattern: '[^@ ]+@[^@ ]+'}]}}
      opening: {text: create a grant}
      id: c
      now: 1000
    steps:
      - event: {type: message, text: use new@example.com since old@example.com bounces}
        expect: {values: {emails: [new@example.com]}}

  - name: a greeting is no name
    start:
      flow: {form: {name: bot, slots: [{name: name, type: slug}]}}
      opening: {text: create a bot}
      id: c
      now: 1000
    steps:
      - event: {type: message, text: morning!}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: "haven't decided"}
        expect: {status: asking, values: {$length: 0}}

  - name: a no with thanks erases nothing
    start: *plan_asked
    steps:
      - event: {type: message, text: team}
      - event: {type: delivered}
      - event: {type: message, text: "no, thanks, all good"}
        expect: {status: confirming, values: {plan: team}}
