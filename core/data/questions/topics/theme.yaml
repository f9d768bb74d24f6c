id: theme
terms: [dark mode, dark theme, light mode, theme, theming, night mode]
aims: [add]
examples:
  - Add a dark colour scheme
  - Toggle between light and dark
  - The screen is too bright at night
  - Let people pick the app's colours
questions:
  - id: theme_switch
    unless: [toggle, switch, system preference]
    gap: choice
    importance: required
    header: Switching
    text: How is the theme chosen?
    why: A switch needs a place and a saved preference.
    options:
      - { label: System plus a switch, description: Follows the device until changed., recommended: true }
      - { label: System only, description: No control in the app. }
      - { label: Switch only, description: Starts with the present theme. }
    assumption: The theme follows the system, with a switch that is remembered.
  - id: theme_colours
    unless: [palette, figma]
    gap: outcome
    header: Colours
    text: Is there a brand palette or design to follow, or should the colours be derived from the present ones?
    why: Brand colours often lack contrast on a new background.
    assumption: Colours are derived from the present ones, with WCAG AA contrast.
  - id: theme_scope
    unless: [to the, for the, on the]
    gap: boundary
    header: Covers
    text: Can any screens, charts or embedded parts keep their present look?
    why: Those with fixed colours are most of the work.
    assumption: Every screen of the app is themed, and emails are not.
