id: ruled
terms: [$condition]
aims: [add, change]
questions:
  - id: rule_action
    unless: [out, automatically]
    gap: outcome
    header: Applied
    text: How should it be carried out?
    why: A wrong rule then does less harm.
    options:
      - { label: Automatically with undo, description: An admin can restore., recommended: true }
      - { label: After an admin's review, description: Nothing happens unseen. }
      - { label: As a dry run first, description: Only lists the cases. }
    assumption: It happens automatically, and an admin can undo it.
  - id: rule_notice
    when: [user, account, customer, people, member, player, subscriber, project, order]
    unless: [notify, warn, alert, remind, email, send, tell]
    gap: choice
    header: Warning
    text: Should those affected be warned first?
    why: Surprises become complaints.
    options:
      - { label: Warning with a grace period, description: Time to react. }
      - { label: Email when it happens, description: No advance notice., recommended: true }
      - { label: Silently, description: Nobody is told. }
    assumption: They are notified when it happens.
  - id: rule_exempt
    gap: boundary
    header: Exceptions
    text: Is anyone or anything exempt, and does it apply to existing cases too?
    why: The first run may hit years of data.
    assumption: It applies to new cases only, with no exemptions.
