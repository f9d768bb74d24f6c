id: onboarding
terms: [onboarding, product tour, walkthrough, first run, setup wizard, welcome screen]
aims: [add, change, improve]
examples:
  - Help new users get started
  - People sign up and don't know what to do
  - Guide newcomers through the first steps
  - Show an intro on first launch
questions:
  - id: onboard_goal
    gap: outcome
    importance: required
    header: First win
    text: What should a new user have done by the end?
    why: Every step should lead there.
    options:
      - { label: Completed their profile, description: Ready to start. }
      - { label: Created a first project, description: Or similar item. }
      - { label: Invited their team, description: At least one person. }
      - { label: Connected their data, description: Imported or linked. }
    assumption: A new user ends by completing the main action once.
  - id: onboard_form
    unless: [wizard, tour, checklist]
    gap: choice
    header: Form
    text: Should it be a setup wizard, a guided tour or a checklist?
    why: Each is built differently.
    options:
      - { label: Checklist, description: Done at any pace., recommended: true }
      - { label: Setup wizard, description: Steps before starting. }
      - { label: Guided tour, description: Tooltips on real screens. }
    assumption: A short checklist is shown.
  - id: onboard_skip
    unless: [skip, mandatory]
    gap: boundary
    header: Skipping
    text: Can it be skipped or resumed later, and do existing users see it?
    why: Progress must be stored.
    assumption: Only new users see it, and they can skip or resume it.
