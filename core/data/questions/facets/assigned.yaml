id: assigned
terms: [assign, auto assign, reassign, route leads, route tickets, route orders, routing rule, escalate, dispatch, allocate, match users]
aims: [add, change]
examples:
  - Send each lead to the right rep
  - Distribute work among the team
  - Escalate tickets that wait too long
  - Match drivers with orders
questions:
  - id: assign_rule
    gap: choice
    importance: required
    header: Goes to
    text: Who gets it, and does skill or region matter?
    why: The rule is the feature.
    options:
      - { label: Round-robin, description: Each in turn. }
      - { label: The least busy, description: By open work. }
      - { label: The best match, description: By their profile. }
      - { label: A manager, description: Who passes it on. }
    assumption: It goes round-robin, and the rule is easy to change.
  - id: assign_fallback
    gap: choice
    header: Nobody free
    text: What if they don't respond in time?
    why: Otherwise work gets stuck.
    options:
      - { label: Left in a queue, description: Anyone can take it., recommended: true }
      - { label: Reassigned, description: To the next person. }
      - { label: Escalated, description: To a manager. }
    assumption: It waits in a shared queue.
  - id: assign_notice
    header: Override
    text: Can an assignment be overridden manually?
    why: Rules miss special cases.
    assumption: An admin can reassign it.
