id: tidy
aims: [tidy]
questions:
  - id: target
    unless: [$file, $reference, $detail]
    gap: target
    importance: required
    header: Which code
    text: "[Which part of {subject}|Which code] is hardest to work with? Name the files or modules."
    why: A clean-up with no bounds makes a diff that nobody can review.
    assumption: The agent tidies the one module[ of {subject}] that needs it most.
  - id: outcome
    unless: [duplication, duplicate, duplicated, dead code, unused, split, naming, $reference]
    gap: outcome
    importance: required
    header: Main problem
    text: What should the clean-up deal with?
    why: Each calls for a different kind of change.
    type: checkbox
    options:
      - { label: Duplication, description: Merge repeated logic., recommended: true }
      - { label: Dead code, description: Remove what nothing uses., recommended: true }
      - { label: Oversized files, description: Split them by responsibility. }
      - { label: Unclear names, description: Rename and add types. }
    assumption: Dead code and plain duplication are removed, and the structure stays.
  - id: boundary
    unless: [breaking, backward compatible, public api]
    gap: boundary
    header: Interfaces
    text: May public interfaces change?
    why: Callers outside the repository would break.
    options:
      - { label: Keep them stable, description: Only internals change., recommended: true }
      - { label: Deprecate first, description: Old names keep working for now. }
      - { label: Break if needed, description: Update all callers in the same change. }
    assumption: Behaviour and public interfaces stay exactly as they are.
