id: messaging-bus
terms: [event bus, message broker, message queue, pubsub, pub sub, kafka, rabbitmq, event driven, event sourcing]
aims: [add, change, improve]
examples:
  - Let services communicate through events
  - Publish changes for subscribers to consume
  - Replace direct calls with messages
  - Fan out to several consumers
questions:
  - id: bus_events
    gap: outcome
    importance: required
    header: Events
    text: Which events are published, and who consumes them?
    why: Their shapes become a contract.
    assumption: Only the named flow moves to events.
  - id: bus_delivery
    unless: [at least once, exactly once]
    gap: choice
    header: Delivery
    text: May a message be lost, or must it be kept until handled, and in order?
    why: Guarantees need storage and duplicate handling.
    options:
      - { label: At least once, description: Duplicates possible., recommended: true }
      - { label: Best effort, description: Losses possible. }
      - { label: Ordered and replayable, description: Needs a log. }
    assumption: Messages are delivered at least once, in no set order.
  - id: bus_broker
    role: broker
    if_used: skip
    unless: [kafka, rabbitmq, redis, nats, sqs]
    gap: choice
    header: Broker
    text: Should it stay inside one process, or use a broker such as Redis, RabbitMQ or Kafka?
    why: A broker is another service to run.
    assumption: The project's existing broker is used, or else its database.
