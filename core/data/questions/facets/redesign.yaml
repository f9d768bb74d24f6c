id: redesign
terms: [redesign, restyle, new look, facelift, makeover, revamp, rebrand, look better, look modern, look and feel, prettier, ugly, dated, sleek, modernize the ui, more modern, more professional, looks bad, look nicer, look good]
aims: [change, improve]
examples:
  - Redesign the home page
  - Our site looks dated
  - Give the app a fresh new look
  - Make it prettier and more modern
  - The interface is ugly and amateurish
  - Polish the visuals so they feel premium
  - Revamp the layout to match our new brand
questions:
  - id: redesign_model
    unless: [figma, mockup, screenshot, like]
    gap: outcome
    importance: required
    header: Direction
    text: Is there a mock-up, a brand guide or a reference product to follow, or a style such as minimal?
    why: Taste can't be guessed from adjectives.
    assumption: The brand stays, with cleaner spacing, type and hierarchy.
  - id: redesign_depth
    gap: boundary
    header: Depth
    text: Should only colours, typography and spacing change, or also the layout and navigation?
    why: Moving things makes people relearn them.
    options:
      - { label: Styling only, description: Colours and type., recommended: true }
      - { label: Styling and layout, description: The same features. }
      - { label: Rethink the flows, description: Navigation changes too. }
    assumption: Styling and layout may change, and every feature stays.
  - id: redesign_screens
    unless: [$file, page, screen, dialog, component]
    gap: target
    header: Screens
    text: Which screens are included, and what bothers you most about them?
    why: Shared styles reach every screen.
    assumption: The main screen is redone first, as a model for the rest.
  - id: redesign_modes
    unless: [email, phone]
    gap: boundary
    header: Must fit
    text: Must it also be responsive on mobile, or have a dark theme?
    why: Each multiplies what is checked.
    assumption: It fits the screens and themes that are supported today.
