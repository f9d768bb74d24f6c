id: settings
terms: [settings page, settings screen, preferences, user settings, settings panel, account settings]
aims: [add, change]
examples:
  - Let people customise how the app behaves
  - An options menu
  - Remember my choices next time
  - One place to change defaults
questions:
  - id: pref_which
    gap: outcome
    importance: required
    header: Options
    text: Which settings can people change, such as profile, notifications or theme, and what are their defaults?
    why: Each must take effect somewhere.
    assumption: Existing options are offered, with today's behaviour as the default.
  - id: pref_scope
    unless: [per user, per device]
    gap: choice
    header: Saved for
    text: Are settings saved per user, per device or for the whole team?
    why: It decides where they are stored.
    options:
      - { label: Per user, description: On every device., recommended: true }
      - { label: Per device, description: Stored locally. }
      - { label: Whole team, description: Set by admins. }
    assumption: They are saved for each user, or locally without accounts.
  - id: pref_apply
    gap: choice
    header: Applied
    text: Do changes apply immediately, or after pressing Save?
    why: Saving needs an unsaved state.
    assumption: Changes apply immediately.
