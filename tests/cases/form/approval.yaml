shared:
  bot_slots: &bot_slots
    - {name: name, type: slug, group: 1}
    - {name: owner, group: 2}
    - {name: channel, type: choice, options: [slack, web], group: 3}
    - {name: chat_id, optional: true, pattern: '\d{6,}'}
  bot_form: &bot_form {name: bot, approvers: [lead], slots: *bot_slots}
  filled_bot_form: &filled_bot_form
    flow: {form: *bot_form}
    opening:
      text: |-
        name: Atlas
        owner: support
        channel: web
    id: c
    now: 1000

cases:
  - name: the approved values are the ones shown
    start: *filled_bot_form
    expect:
      status: confirming
      reply_to: c:1
      effect:
        type: confirm
        message: |-
          Here is the bot as it stands:
          - Name: atlas
          - Owner: support
          - Channel: web
          Shall I go ahead? Say yes, tell me what to change, or cancel.
    steps:
      - event: {type: delivered}
      - event: {type: approve, in_reply_to: "c:1"}
        expect:
          effect: {id: "c:2", type: hand_over}
          outcome:
            type: approved
            proceed: true
            idempotency_key: c:2
            values: {name: atlas, owner: support, channel: web}
      - event: {type: approve, in_reply_to: "c:1"}
        expect: {disposition: stale}

  - name: a summary that was not delivered can't be approved
    start: *filled_bot_form
    steps:
      - event: {type: message, text: "yes"}
        expect: {disposition: stale, outcome: null}
      - event: {type: approve, in_reply_to: "c:1"}
        expect: {disposition: stale}
      - event: {type: delivered}
      - event: {type: message, text: "yes"}
        expect: {outcome: {type: approved, proceed: true}}

  - name: a stale button does nothing
    start: *filled_bot_form
    steps:
      - event: {type: delivered}
      - event: {type: message, text: "name: orion"}
        expect: {effect: {message: {$contains: orion}}}
      - event: {type: delivered}
      - event: {type: approve, in_reply_to: "c:1"}
        expect: {disposition: stale, audit: []}
      - event: {type: approve}
        expect: {disposition: refused}
      - event: {type: approve, in_reply_to: "c:2"}
        expect: {outcome: {type: approved, proceed: true}}

  - name: only the starter or a listed approver approves
    start:
      flow: {form: *bot_form}
      opening:
        text: |-
          name: Atlas
          owner: support
          channel: web
        requester: u1
      id: c
      now: 1000
    steps:
      - event: {type: delivered}
      - event: {type: message, text: "yes", actor: u2}
        expect: {disposition: refused}
      - event: {type: message, text: "yes"}
        expect: {disposition: refused}
      - event: {type: message, text: "yes", actor: lead}
        expect: {outcome: {type: approved, proceed: true}}

  - name: skip is refused, and silence is no approval
    start: *filled_bot_form
    steps:
      - event: {type: delivered}
      - event: {type: skip}
        expect: {disposition: refused}
      - event: {type: tick}
        now: 90000000
        expect: {outcome: {type: timed_out, proceed: false, values: null}}
      - event: {type: message, text: "yes"}
        expect: {disposition: stale}

  - name: cancel erases every value
    start: *filled_bot_form
    steps:
      - event: {type: delivery_failed, error: could not send atlas}
        expect: {audit: [{detail: null}]}
      - event: {type: cancel}
        expect: {outcome: {type: cancelled}, state: {$lacks: tlas}, values: {$lacks: atlas}}

  - name: an invalid value is explained, and those beside it are kept
    start:
      flow: {form: *bot_form}
      opening:
        text: |-
          name: atlas
          channel: discord
      id: c
      now: 1000
    expect:
      values: {name: atlas}
      effect: {message: {$contains: '"discord" is not an option'}, questions: [{id: owner}, {id: channel, type: radio}]}
    steps:
      - event: {type: answers, answers: {owner: support, channel: Web}}
        expect: {status: confirming}

  - name: an optional slot is never mentioned
    start: {flow: {form: *bot_form}, opening: {text: new bot}, id: c, now: 1000}
    expect: {effect: {$lacks: hat}}
    steps:
      - event: {type: message, text: atlas}
        expect: {effect: {$lacks: chat}}
      - event: {type: message, text: support}
      - event: {type: message, text: web}
        expect: {status: confirming, effect: {$lacks: Chat}}
      - event: {type: message, text: "1234567"}
        expect: {effect: {message: {$contains: "Chat id: 1234567"}}}

  - name: from max_turns on, all is asked at once
    start:
      flow: {form: {name: bot, approvers: [lead], slots: *bot_slots, max_turns: 2}}
      opening: {text: new bot}
      id: c
      now: 1000
    expect: {questions: {$length: 1}}
    steps:
      - event: {type: message, text: atlas}
        expect: {questions: {$length: 2}}

  - name: a model proposes, and the core checks
    start:
      flow: {form: *bot_form}
      opening: {text: "set one up for the billing team, they live in the browser", use_model: true}
      id: c
      now: 1000
    expect: {status: calling_model, effect: {artifact: null, prompt: {text: {$contains: billing team}}}}
    steps:
      - event: {type: message, text: "name: atlas"}
        expect: {status: calling_model}
      - event:
          type: model_reply
          text: |-
            ```json
            {"name": "", "owner": "billing team", "channel": "Web", "chat_id": "9999999", "approved": true}
            ```
        expect:
          status: confirming
          outcome: null
          values: {name: atlas, owner: billing team, channel: web}
          effect: {$lacks: "999"}

  - name: a form goes on without its model
    start:
      flow: {form: *bot_form}
      opening: {text: set one up for the billing team, use_model: true}
      id: c
      now: 1000
    steps:
      - event: {type: model_failure, error: "no", status: 401}
        expect: {status: asking, questions: [{id: name}]}

  - name: phrases and messages can be replaced
    config: {phrases: {"yes": [sí]}, messages: {confirm: "¿Confirmas?"}}
    start: *filled_bot_form
    expect: {effect: {message: {$contains: "¿Confirmas?"}}}
    steps:
      - event: {type: delivered}
      - event: {type: message, text: "yes"}
        expect: {outcome: null}
      - event: {type: delivered}
      - event: {type: message, text: "¡Sí!"}
        expect: {outcome: {type: approved, proceed: true}}

  - name: a form can be YAML
    start:
      flow:
        form: "\
          \ufeffname: pool\r\n\
          slots:\r\n\
          \  - {name: size, type: Number}\r\n"
      opening: {text: "size: 3"}
      id: c
      now: 1000
    expect: {status: confirming, values: {size: 3}}
    steps: []
