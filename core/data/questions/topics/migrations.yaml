id: migrations
terms: [migration, migrate, port to, port the, port this]
aims: [add, change, tidy]
examples:
  - Move from JavaScript to TypeScript
  - Switch from MySQL to Postgres
  - Replace the old library with another
  - Rewrite the service in Rust
questions:
  - id: migrate_what
    unless: [to, from]
    gap: outcome
    importance: required
    header: From and to
    text: What is moving, from what and to what?
    why: A schema change and a change of platform are different projects.
    assumption: The agent writes a migration plan and moves nothing.
  - id: migrate_rollout
    unless: [gradually, incrementally, downtime, at once]
    gap: choice
    importance: required
    header: Rollout
    text: Must the old and the new run side by side?
    why: Doing it without a pause takes several releases.
    options:
      - { label: In steps, description: Both work until the move is complete., recommended: true }
      - { label: All at once, description: Simpler but needs a pause. }
    assumption: The move is made in steps that can each be undone.
  - id: migrate_data
    gap: boundary
    header: Live data
    text: Is there live data to carry over, and is any downtime acceptable?
    why: It needs a rehearsal and a way back.
    assumption: All existing data is kept, and nothing is run against production.
