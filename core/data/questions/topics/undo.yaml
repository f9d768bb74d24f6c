id: undo
terms: [undo, redo, version history, revision history, edit history]
aims: [add, change]
examples:
  - Go back to an earlier version
  - Take back a mistaken change
  - See what was edited and restore it
  - Compare past revisions of a document
questions:
  - id: undo_what
    gap: target
    importance: required
    header: Covers
    text: Which actions or records must be reversible?
    why: Each needs a way back.
    assumption: Edits and deletions of the main content are reversible.
  - id: undo_kind
    gap: choice
    header: Kind
    text: Is it step-by-step undo within a session, or saved versions to restore later?
    why: Saved versions need storage.
    assumption: Undo and redo last for the session, unless versions are asked for.
  - id: undo_depth
    unless: [$figure]
    gap: measure
    header: How far
    text: How many steps or days of history are kept?
    why: History grows without a limit.
    assumption: The last 50 changes are kept.
