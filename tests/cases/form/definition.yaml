shared:
  bot_form: &bot_form
    name: bot
    approvers: [lead]
    slots:
      - {name: name, type: slug, group: 1}
      - {name: owner, group: 2}
      - {name: channel, type: choice, options: [slack, web], group: 3}
      - {name: chat_id, optional: true, pattern: '\d{6,}'}

cases:
  - name: the schema describes the approved values
    call: form_schema
    args: {form: *bot_form}
    expect:
      required: [name, owner, channel]
      additionalProperties: false
      properties: {channel: {enum: [slack, web]}, chat_id: {pattern: '^(?:\d{6,})$'}}

  - name: a message can ask for a form
    call: starts_form
    args: {form: *bot_form, text: please set up a bot}
    expect: true

  - name: or only mention it
    call: starts_form
    args: {form: *bot_form, text: the bot is down}
    expect: false

  - name: an unknown type
    call: form_schema
    args: {form: {name: x, slots: [{name: size, type: integer}]}}
    error: {kind: invalid_argument, message: "slot `size`: type: unknown variant `integer`"}

  - name: an unknown key
    call: form_schema
    args: {form: {name: x, slots: [{name: size, optionnal: true}]}}
    error: {kind: invalid_argument, message: "slot `size`: optionnal"}

  - name: a choice with no options
    call: form_schema
    args: {form: {name: x, slots: [{name: tier, type: choice}]}}
    error: {kind: invalid_argument, message: "slot `tier`: a choice needs options"}

  - name: a broken pattern
    call: form_schema
    args: {form: {name: x, slots: [{name: id, pattern: a)|(b}]}}
    error: {kind: invalid_argument, message: "slot `id`: its pattern is not valid"}

  - name: a default that does not fit
    call: form_schema
    args: {form: {name: x, slots: [{name: size, type: number, default: big}]}}
    error: {kind: invalid_argument, message: "slot `size`: its default"}

  - name: an unknown phrase list
    config: {phrases: {yess: [si]}}
    call: assess
    args: {text: x}
    error: {kind: invalid_config, message: yess}
