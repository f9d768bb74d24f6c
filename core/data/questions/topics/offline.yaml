id: offline
terms: [offline, offline mode, local first, cloud sync, data sync, device sync, service worker, pwa, sync is, sync doesn't, syncing]
aims: [add, change, improve]
examples:
  - Keep working without internet
  - Sync my data across devices
  - Queue edits until the connection returns
  - Same notes on phone and laptop
questions:
  - id: sync_scope
    unless: [read only]
    gap: boundary
    importance: required
    header: Offline use
    text: Without a connection, which data must be there, and can people edit it or only read?
    why: Offline edits need a queue and merging.
    options:
      - { label: Read only, description: What was loaded., recommended: true }
      - { label: Read and edit, description: Sent when back online. }
    assumption: Data that was already loaded can be read offline.
  - id: sync_conflict
    unless: [last write, crdt, conflict]
    gap: choice
    header: Conflicts
    text: When the same item changes in two places, which version wins?
    why: A wrong rule loses work.
    options:
      - { label: Latest wins, description: Other kept as copy., recommended: true }
      - { label: Merge them, description: Field by field. }
      - { label: Ask the person, description: Needs a screen. }
    assumption: The latest change wins, and the other is kept as a copy.
  - id: sync_backend
    unless: [icloud, firebase, supabase, dropbox]
    gap: choice
    header: Syncs via
    text: Should data sync through your own server, a cloud account or directly between devices?
    why: It decides accounts and hosting.
    assumption: The project's existing backend is used, or else data stays on the device.
  - id: symptom
    aims: [fix]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: Is data missing, duplicated, overwritten or just delayed, and on which device?
    why: Each has a different cause.
    assumption: The agent fixes only a fault that it can reproduce, and reports it.
