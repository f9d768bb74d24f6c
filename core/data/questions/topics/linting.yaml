id: linting
terms: [lint, linter, linting, eslint, prettier config, ruff, mypy, clippy, type hint, type annotation, type checking, pre commit, type safety]
aims: [add, change, improve, tidy, fix]
examples:
  - Enforce a consistent code style
  - Turn on strict TypeScript
  - Get rid of any types and warnings
  - Auto-format the source and run static analysis
questions:
  - id: lint_strict
    unless: [strict]
    gap: choice
    importance: required
    header: Strictness
    text: Which checks are wanted, at the recommended or the strict level?
    why: Strict rules can flag thousands of lines.
    assumption: The project's existing tools are used, or else the usual ones, with recommended rules.
  - id: lint_existing
    gap: boundary
    header: Old code
    text: Should existing violations all be fixed now, or only in code that changes?
    why: Fixing everything makes a large diff.
    options:
      - { label: Safe fixes now, description: The rest are listed., recommended: true }
      - { label: Everything now, description: A large diff. }
      - { label: Changed code only, description: Gradual. }
    assumption: Safe fixes are made now, and the rest are listed.
  - id: lint_enforce
    unless: [ci, pre commit]
    gap: choice
    header: Enforced
    text: What should a violation do?
    why: Blocking affects every contributor.
    options:
      - { label: Fail CI, description: Blocks merging. }
      - { label: Block commits, description: With a pre-commit hook. }
      - { label: Only warn, description: Blocks nothing. }
    assumption: Checks are enforced as they are now, or else only reported.
