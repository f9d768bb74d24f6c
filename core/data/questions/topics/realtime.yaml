id: realtime
terms: [realtime, real time, websocket, live update, real time update, realtime update]
aims: [add, change]
examples:
  - Show changes without refreshing
  - Push updates to open browsers
  - Stream live events to the page
  - Replace polling with sockets
questions:
  - id: live_what
    gap: outcome
    importance: required
    header: What updates
    text: What should update without a reload, and for whom?
    why: Showing changes is far simpler than editing together.
    assumption: The main view shows other people's changes, with no shared editing.
  - id: live_delay
    unless: [$figure, websocket, polling, sse]
    gap: measure
    importance: required
    header: Delay
    text: "How soon must a change appear: is polling enough, or should it be pushed over a WebSocket?"
    why: If a few seconds will do, polling needs no new infrastructure.
    options:
      - { label: Within seconds, description: Polling is enough., recommended: true }
      - { label: Instantly, description: Needs an open connection. }
    assumption: Changes appear within a few seconds.
  - id: live_users
    gap: measure
    header: Users
    text: About how many people are connected at once?
    why: Several servers need a shared message broker.
    assumption: One server can hold all connections.
