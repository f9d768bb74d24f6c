id: filters
terms: [filter, filtering, sorting, sortable]
aims: [add, change]
examples:
  - Narrow the list by status or date
  - Order the table by column
  - Show only items with a tag
  - Sort newest first
questions:
  - id: filter_fields
    unless: [by]
    gap: outcome
    importance: required
    header: Fields
    text: Which list is this for, and which fields should it work on, such as date, status, category or price?
    why: Each field needs a control, and perhaps an index.
    assumption: It works on the columns that the main list already shows.
  - id: filter_where
    unless: [server side, client side]
    gap: choice
    header: Runs on
    text: Is the whole list loaded at once?
    why: A paged list has to be filtered and sorted on the server.
    options:
      - { label: Loaded in pages, description: The server does the work., recommended: true }
      - { label: Loaded in full, description: The browser can do it. }
    assumption: Filtering and sorting work as in the project's other lists, or else on the server.
  - id: filter_keep
    unless: [url, remember, persist]
    header: Remembered
    text: Should the selection survive a reload?
    why: It decides where the state lives.
    options:
      - { label: In the URL, description: Links can be shared., recommended: true }
      - { label: Saved per user, description: It follows them between devices. }
      - { label: Not kept, description: It resets each time. }
    assumption: The selection is kept in the URL.
  - id: filter_combine
    gap: choice
    header: Combining
    text: Can several filters be combined, and must an item match all of them or any?
    why: It shapes the query and the controls.
    assumption: Filters combine, and an item must match all.
