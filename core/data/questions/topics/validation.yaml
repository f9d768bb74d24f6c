id: validation
terms: [validation, validate, input checking]
aims: [add, improve]
examples:
  - Reject bad input
  - Check form fields before saving
  - Enforce required values and formats
  - Verify payloads against a schema
questions:
  - id: valid_rules
    gap: outcome
    importance: required
    header: Rules
    text: "Which fields need checking, and what counts as valid: required, format, length or uniqueness?"
    why: Rules that are too strict turn real people away.
    assumption: Required fields, types and lengths are checked, as the data model implies.
  - id: valid_where
    unless: [server side, client side, backend, frontend, api]
    gap: choice
    header: Checked on
    text: Where should the checks run?
    why: Checks in the browser alone can be bypassed.
    options:
      - { label: Server and form, description: Safe with quick feedback., recommended: true }
      - { label: Server only, description: Enough for an API. }
      - { label: Form only, description: The server checks already. }
    assumption: The server enforces the rules, and forms show its messages.
  - id: valid_old
    gap: boundary
    header: Old data
    text: Is bad input rejected or only warned about, and what about existing data?
    why: Its owners may be unable to save again.
    assumption: Saved data is left alone, and only new input is checked.
