id: webhooks
terms: [webhook]
aims: [add]
examples:
  - Call a customer's URL when something happens
  - Receive event callbacks from a provider
  - POST changes to other systems
  - Handle incoming signed events
questions:
  - id: hook_direction
    unless: [incoming, outgoing, send, receive, from, stripe, github]
    gap: choice
    importance: required
    header: Direction
    text: Should the app send webhooks or receive them?
    why: They share almost no code.
    options:
      - { label: Send them, description: Tell other systems about events here., recommended: true }
      - { label: Receive them, description: React to another service's events. }
    assumption: The app sends webhooks.
  - id: hook_events
    unless: [$steps]
    gap: outcome
    importance: required
    header: Events
    text: Which events, and which system is at the other end?
    why: The payloads become a contract.
    assumption: Webhooks cover creating, changing and deleting the main record.
  - id: hook_delivery
    gap: boundary
    header: Delivery
    text: Should failed deliveries be retried, and must payloads be signed with a secret?
    why: Reliable delivery needs a queue and event ids.
    assumption: Events are delivered like any existing webhooks, or else signed, given an id and retried a few times.
