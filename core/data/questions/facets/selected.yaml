id: selected
terms: [select which, switch between, selector, choice of, per project, multiple accounts, multiple profiles, more than one, choose, pick]
aims: [add, change]
examples:
  - Let people choose which one to use
  - Switch between several workspaces
  - Allow multiple sources instead of just one
  - Change the active profile
questions:
  - id: pick_options
    gap: outcome
    importance: required
    header: Choices
    text: Where do the choices come from?
    why: Custom choices need storing.
    options:
      - { label: A fixed list, description: In the code., recommended: true }
      - { label: Discovered at run time, description: Whatever is available. }
      - { label: Users add custom ones, description: Beside the presets. }
    assumption: One is active, from a fixed list.
  - id: pick_default
    gap: choice
    header: Remembered
    text: What is the default, and where is the choice remembered?
    why: It decides where it is stored.
    options:
      - { label: Per user, description: On their account., recommended: true }
      - { label: Per project, description: Shared by its members. }
      - { label: Globally, description: One for everybody. }
      - { label: Per session, description: Then it resets. }
    assumption: Today's behaviour is the default, and the choice is kept per user.
  - id: pick_switch
    when: [switch, switching]
    gap: boundary
    header: Takes effect
    text: Does switching apply immediately, or after a restart?
    why: State may belong to the old choice.
    assumption: It applies to whatever starts next.
