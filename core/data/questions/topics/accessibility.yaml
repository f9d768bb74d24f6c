id: accessibility
terms: [accessibility, a11y, accessible]
aims: [add, improve, change, fix]
examples:
  - Make it usable with a screen reader
  - Meet WCAG contrast rules
  - Blind users cannot fill in the form
  - Add ARIA labels and focus order
questions:
  - id: a11y_goal
    unless: [wcag, screen reader, keyboard, contrast]
    gap: measure
    importance: required
    header: Standard
    text: What must be reached?
    why: A standard gives a checklist and an end.
    options:
      - { label: WCAG 2.2 AA, description: The usual legal bar., recommended: true }
      - { label: Keyboard and screen reader, description: The main flows work without a mouse or sight. }
      - { label: Audit findings, description: Paste or link the report. }
    assumption: The goal is WCAG 2.2 level AA.
  - id: target
    unless: [$file, page, form]
    gap: target
    importance: required
    header: Pages
    text: Which pages or flows come first?
    why: A whole flow that works helps more than scattered fixes.
    assumption: The main flow and the shared components come first.
  - id: a11y_look
    gap: boundary
    header: Looks
    text: May colours, contrast and layout change, or only the markup and focus order?
    why: Contrast and focus fixes are visible to everyone.
    assumption: Colours change only as far as contrast needs.
