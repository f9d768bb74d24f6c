id: placed
terms: [button, modal, dialog, popup, panel, dropdown, menu, tab, widget, banner, new page, a page, a screen, ui for, a ui, a view, picker, toolbar]
aims: [add]
examples:
  - Add a button that opens a panel
  - Put a switch on the screen to change views
  - Create a page to manage these items
  - A UI where users select and preview things
questions:
  - id: ui_action
    when: [button, menu, banner, toolbar, popup, modal, dialog, widget, panel]
    gap: outcome
    header: Interaction
    text: What should happen on a click, and should it ask to confirm first?
    why: The look doesn't settle the behaviour.
    assumption: It takes effect at once, unless it destroys something.
  - id: ui_place
    unless: [modal, dialog, popup, sidebar, page, screen, button, menu, toolbar, top, bottom, header]
    gap: target
    header: Where
    text: Should it go inline, in a modal or side panel, or on its own page?
    why: It decides layout and routing.
    assumption: It goes inline, beside the most similar control.
  - id: ui_state
    when: [toggle, switch, dropdown, picker, select, filter, tab, view]
    gap: choice
    header: Remembered
    text: What is the default, and is the user's choice remembered?
    why: Remembering needs somewhere to store it.
    options:
      - { label: Reset each session, description: Nothing is stored., recommended: true }
      - { label: Persist on the device, description: In local storage. }
      - { label: Save per user, description: On all their devices. }
    assumption: It starts the same way each time.
