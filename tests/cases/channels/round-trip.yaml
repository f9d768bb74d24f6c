shared:
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
  two_questions: &two_questions
    replace_questions: true
    questions:
      - id: where
        text: Where?
        gap: target
        importance: required
        type: radio
        options: [{label: Cart}, {label: Search}]
      - {id: goal, text: "How fast?", gap: measure, importance: required}

cases:
  - name: each channel shows the open questions
    config: *two_questions
    start: *make_it_faster
    steps:
      - call: render_text
        expect:
          $contains: |-
            1. Where?
               a) Cart
               b) Search

            2. How fast?
      - call: render_telegram
        expect:
          - {text: {$contains: "2. How fast?"}, reply_markup: {$contains: "cg:12b48da898121c96:7adc68103a3fa4a6:0"}}
      - call: render_slack
        expect: [{$contains: "cg:12b48da898121c96:7adc68103a3fa4a6:0"}]
      - call: render_email
        expect: {subject: {$contains: "[12b48]"}, text: {$contains: "2. How fast?"}}
      - call: render_ask_user_question
        expect: [{questions: {$contains: {question: "1. Where?", options: [{label: Cart}, {label: Search}]}}}]
      - event: {type: answers, answers: {where: Cart}}
      - call: render_text
        expect: {$contains: "2. How fast?", $lacks: "Where?"}
      - event: {type: cancel}
      - call: render_telegram
        expect: []
      - call: render_slack
        expect: []

  - name: a button works for as long as its question is open
    config: *two_questions
    start: *make_it_faster
    steps:
      - call: route_reply
        reply: {type: button, data: "cg:12b48da898121c96:7adc68103a3fa4a6:0"}
        expect: {type: apply, id: c, event: {type: answers, answers: {where: Cart}, in_reply_to: "c:1"}}
      - event: {type: answers, answers: {where: Search}}
      - call: route_reply
        reply: {type: button, data: "cg:12b48da898121c96:7adc68103a3fa4a6:0"}
        expect: {type: stale}

  - name: typed replies lose their code and their quotation
    config: *two_questions
    start: *make_it_faster
    steps:
      - call: route_reply
        reply: {type: text, text: "[12b48] 1b"}
        expect: {type: apply, id: c, event: {type: message, text: "1b"}}
      - call: route_reply
        reply: {type: text, text: "[00000] 1b"}
        expect: {type: stale}
      - call: route_reply
        reply: {type: email, subject: "Re: [12b48] make it faster", text: "2. one second\r\n\r\n> 1. Where?"}
        expect: {event: {text: "2. one second"}}
      - call: route_reply
        reply: {type: ask_user_question, answers: {"1. Where?": Search}}
        expect: {event: {answers: {where: [Search]}}}
      - call: route_reply
        reply:
          type: ask_user_question
          questions:
            - question: "1. Where?"
              header: Where
              options: [{label: Cart, description: ""}, {label: Search, description: "", preview: "?q="}]
              multiSelect: false
          answers: {"1. Where?": Search, "2. How fast?": "[No preference]"}
          annotations:
            "1. Where?": {notes: by name only, preview: "?q="}
            "2. How fast?": {notes: one second, unanswered: skipped}
        expect: {event: {answers: {where: [Search, by name only], goal: one second}}}

  - name: a form's numbers and letters become its slots
    start:
      flow:
        form:
          name: booking
          slots:
            - {name: room, type: choice, options: [Oak, Elm], ask: "Which room?"}
            - {name: seats, type: number, ask: "How many seats?"}
      opening: {text: ""}
      id: f
      now: 1000
    steps:
      - call: view
        expect: {flow: form}
      - call: route_reply
        reply: {type: text, text: "1. b 2. 12"}
        expect: {id: f, event: {type: message, text: "1. b 2. 12"}}
      - event: {type: message, text: "1. b 2. 12"}
        expect: {values: {room: Elm, seats: 12}}

  - name: a renderer names a state from a newer release
    call: render_text
    args: {state: {version: 99, id: c, revision: 1}}
    error: {kind: unsupported_version}
