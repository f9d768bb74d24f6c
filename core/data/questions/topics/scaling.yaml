id: scaling
terms: [scalability, scalable, autoscaling, horizontal scaling, sharding, load balancer, load balancing, high availability, read replica, scale]
aims: [add, change, improve, speed]
examples:
  - Handle ten times more traffic
  - Run on several servers
  - Get ready for a million users
  - Spread heavy write load across nodes
questions:
  - id: scale_load
    unless: [$figure]
    gap: measure
    importance: required
    header: Load
    text: What load must it handle, in users, requests or data, and what does it get today?
    why: Tenfold and thousandfold need different designs.
    assumption: The aim is ten times the present load.
  - id: scale_limit
    gap: target
    header: Bottleneck
    text: "What gives out first: the database, the app servers or background work?"
    why: Scaling another part gains nothing.
    assumption: The agent measures first, and works on the first bottleneck.
  - id: scale_infra
    gap: boundary
    header: May add
    text: May servers or services be added, or must it fit the present infrastructure?
    why: More machines cost money and upkeep.
    assumption: No infrastructure is added, and any that is needed is proposed.
