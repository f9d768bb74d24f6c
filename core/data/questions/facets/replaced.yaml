id: replaced
terms: [migrate to, migrate from, rewrite, replace, switch to, switch from, move to, move off, convert to, port to, swap, reimplement, instead of, convert the, move everything, move our]
aims: [add, change, tidy, improve]
examples:
  - Rewrite the backend in Go
  - Replace moment with a lighter library
  - Move us off Heroku
  - Switch from REST to gRPC
  - Convert the codebase to TypeScript
  - Swap the old editor for a new one
  - Port the service to another framework
  - Retire the legacy engine in favour of v2
questions:
  - id: replaced_parity
    unless: [same behaviour, same behavior, parity, drop in]
    gap: boundary
    importance: required
    header: Behaviour
    text: Must it stay backward compatible?
    why: Callers rely on today's behaviour.
    options:
      - { label: Exactly the same behaviour, description: Callers notice nothing., recommended: true }
      - { label: Same API only, description: Details may differ. }
      - { label: Breaking changes are fine, description: With migration notes. }
    assumption: Behaviour, interfaces and existing data are all kept.
  - id: replaced_cutover
    unless: [gradually, incrementally, at once, side by side, fallback]
    gap: choice
    header: Cutover
    text: What happens to the old one?
    why: Keeping both means maintaining both.
    options:
      - { label: Deprecated gradually, description: Removed once unused., recommended: true }
      - { label: Removed at once, description: One switch-over. }
      - { label: Kept as a fallback, description: Behind a flag. }
    assumption: It is replaced in steps, and removed once nothing uses it.
  - id: replaced_scope
    unless: [$file, everything, entire, whole, all]
    gap: target
    header: Scope
    text: Does everything migrate at once, existing data included, or which parts come first?
    why: A partial move needs a clear edge.
    assumption: Everything that the request names is moved, and nothing else.
