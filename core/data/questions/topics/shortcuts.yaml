id: shortcuts
terms: [keyboard shortcut, hotkey, keybinding, key binding, command palette, vim mode, keymap, keyboard navigation]
aims: [add, change, improve]
examples:
  - Press a key to trigger an action
  - Ctrl+K should open a quick menu
  - Control it without the mouse
  - Toggle the panel with an Alt combination
questions:
  - id: keys_actions
    unless: [ctrl, cmd, alt]
    gap: outcome
    importance: required
    header: Keys
    text: Which actions need a shortcut, and on which keys?
    why: Keys may clash with the system's.
    assumption: The main actions get conventional keys that are not taken.
  - id: keys_scope
    unless: [global, system wide]
    gap: boundary
    header: Active
    text: Where should shortcuts work, and also while typing in a field?
    why: Wide shortcuts steal keystrokes.
    options:
      - { label: Across the app, description: Not while typing., recommended: true }
      - { label: In one view, description: When it has focus. }
      - { label: System-wide, description: Even in the background. }
    assumption: Shortcuts work across the app, but not while typing.
  - id: keys_custom
    unless: [customizable, remap, configurable]
    gap: choice
    header: Remapping
    text: Are the keys fixed, or can people remap them?
    why: Remapping needs storage and conflict checks.
    assumption: Keys follow any existing keymap, or else are fixed.
