id: easier
terms: [easier, easier to use, user friendly, usability, intuitive, confusing, clunky, ux, user experience, streamline, friction, too many steps, hard to use]
aims: [improve, change]
examples:
  - Make booking easier
  - People find the setup confusing
  - The form is clunky and takes too many clicks
  - Improve the user experience
  - Nobody can find anything in the menu
  - It should be more intuitive for beginners
  - Streamline the way orders are entered
questions:
  - id: easier_task
    gap: symptom
    importance: required
    header: Stuck where
    text: Which task do people struggle with, and is it hard to find, too many clicks or unclear wording?
    why: The fix depends on where they stall.
    assumption: The agent walks through the main task and fixes its worst obstacles.
  - id: easier_users
    unless: [beginner, new user, first time, power user]
    gap: target
    header: For whom
    text: Is this mainly for first-time users, or for people who use it every day?
    why: Newcomers need guidance, regulars need speed.
    options:
      - { label: First-time users, description: Guidance and good defaults., recommended: true }
      - { label: Daily users, description: Fewer clicks and shortcuts. }
    assumption: It is made easier for first-time users, without slowing regulars.
  - id: easier_freedom
    gap: boundary
    header: May change
    text: May steps and options be removed or given defaults, or only made clearer with labels and hints?
    why: Someone may rely on each option.
    assumption: Wording, defaults and order may change, and no capability is removed.
