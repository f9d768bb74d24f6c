id: navigation
terms: [navigation, navbar, nav bar, breadcrumb, tab bar, hamburger menu]
aims: [add, change, improve]
examples:
  - People can't find their way around
  - Reorganise the main menu
  - Put the sections into tabs
  - A header with links to every page
questions:
  - id: nav_items
    gap: outcome
    importance: required
    header: Items
    text: Which items belong in the navigation, and in what order or groups?
    why: It decides what people find.
    assumption: The existing top-level pages are listed in their current order.
  - id: nav_form
    unless: [sidebar, navbar, tab, top bar]
    gap: choice
    header: Placement
    text: Should it be a top bar, a sidebar or tabs?
    why: It shapes every page.
    assumption: The current placement is kept, and collapses on small screens.
  - id: nav_reach
    gap: boundary
    header: May change
    text: Does it replace the current navigation everywhere, and may pages move or URLs change?
    why: Moved pages break links.
    assumption: It applies everywhere, and URLs stay the same.
