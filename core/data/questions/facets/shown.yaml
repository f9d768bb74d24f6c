id: shown
terms: [display, list of, see all, see which, overview of, visualize, visualise, indicator, at a glance, show the, show a, show users, show me, show all, show how, show which]
aims: [add, change]
examples:
  - Show customers their past orders
  - Display the remaining balance
  - A page listing everyone on the team
  - I want to see which jobs are running
  - Put the delivery status on the card
  - Give managers an overview of open work
  - Surface more details about each item
  - View recently opened files
questions:
  - id: shown_fields
    unless: [column, field]
    gap: outcome
    importance: required
    header: Details
    text: Which details should be shown, as a summary or in full?
    why: Some of it may not be recorded yet.
    assumption: It shows the main fields of data that the project already has.
  - id: shown_where
    unless: [$file, page, screen, sidebar, header, tab, card, panel, dashboard]
    gap: target
    header: Where
    text: Where should it appear?
    why: Placement decides layout and access.
    options:
      - { label: Inline, description: On the existing screen., recommended: true }
      - { label: In a side panel, description: Opened when wanted. }
      - { label: In a tooltip or modal, description: Over the page. }
      - { label: On a new page, description: With its own link. }
    assumption: It goes on the closest existing screen, for those who may already see the data.
  - id: shown_fresh
    unless: [live, real time, realtime, refresh, static]
    gap: choice
    header: Freshness
    text: Should it update live, or is loading it when opened enough?
    why: Live updates need polling or a connection.
    options:
      - { label: When opened, description: The simplest., recommended: true }
      - { label: Every few seconds, description: By polling. }
      - { label: Live, description: Pushed by the server. }
    assumption: It loads when opened.
  - id: shown_many
    when: [list, all, table, overview]
    gap: boundary
    header: Many or none
    text: How should a long list be handled?
    why: Real data is rarely the right size.
    type: checkbox
    options:
      - { label: Sorted, description: Newest first., recommended: true }
      - { label: Filtered, description: With a search box. }
      - { label: Paginated, description: A page at once. }
      - { label: Grouped and collapsed, description: Expands on click. }
    assumption: The newest come first, and an empty list says so.
