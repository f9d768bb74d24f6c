id: code-audit
terms: [code review, review the code, review my, review this, audit the, audit our, code audit, look over, find bugs, find issues, critique, assess, sanity check, what could be improved]
aims: [improve, change, tidy]
examples:
  - Review my code
  - Audit the codebase for problems
  - Look over this module and tell me what you think
  - Find any bugs in the repo
  - Go through the project and suggest improvements
  - Give feedback on the architecture
  - Check whether this implementation is sound
questions:
  - id: codeaudit_focus
    unless: [security, performance, bug, architecture, style, accessibility]
    gap: outcome
    importance: required
    header: Look for
    text: What should the review look for?
    why: A focused review goes deeper.
    options:
      - { label: Bugs, description: Wrong results and edge cases., recommended: true }
      - { label: Security, description: Exploitable weaknesses. }
      - { label: Performance, description: Slow or wasteful code. }
      - { label: Maintainability, description: Structure and tests. }
    assumption: The review looks for bugs first, and skips matters of style.
  - id: codeaudit_output
    unless: [fix, report, suggest, tell me, feedback]
    gap: choice
    header: Result
    text: Do you want a report of findings only, or should they be fixed too?
    why: Fixes are changes that you must review.
    options:
      - { label: Report only, description: Ranked by severity., recommended: true }
      - { label: Fix the clear ones, description: The rest are reported. }
      - { label: Fix everything, description: A larger change. }
    assumption: Findings are reported by severity, and no code changes.
  - id: codeaudit_scope
    unless: [$file, codebase, whole, entire, pull request, pr, branch]
    gap: target
    header: Scope
    text: Should it cover the whole repository, recent changes, or particular modules?
    why: A wider review is a shallower one.
    assumption: It covers the branch's changes, or else the core modules.
