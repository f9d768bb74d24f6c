id: automated
terms: [automate, by hand, hands off, unattended]
aims: [add, change, improve]
examples:
  - Automate our invoicing
  - Assign new tickets automatically
  - I am tired of copying these numbers by hand
  - Get rid of the manual steps in onboarding staff
  - Have orders approve themselves
  - A script to do my weekly paperwork
  - Auto-close stale requests
questions:
  - id: auto_steps
    gap: outcome
    importance: required
    header: Steps
    text: Which steps and rules does a person follow today that it should take over?
    why: Unwritten rules get lost in automation.
    assumption: Only the named step is automated, and unclear cases go to a person.
  - id: auto_trigger
    unless: [whenever, when, daily, nightly, weekly, every]
    gap: choice
    header: Trigger
    text: What starts it?
    why: Each is built differently.
    options:
      - { label: An event, description: As soon as something changes., recommended: true }
      - { label: A schedule, description: At set times. }
      - { label: On demand, description: A button or command. }
    assumption: It runs when the relevant event happens.
  - id: auto_approval
    unless: [approve, approval, confirm, review]
    gap: boundary
    header: Approval
    text: Should it act on its own, or suggest a result for a person to review and approve?
    why: Unattended mistakes repeat quickly.
    assumption: It acts alone and keeps a log, but asks before anything irreversible.
