id: pagination
terms: [pagination, paging, paginate, infinite scroll]
aims: [add]
examples:
  - Split the long list into pages
  - Load more as you scroll
  - Next and previous buttons for results
  - Return rows in batches with a cursor
questions:
  - id: page_lists
    unless: [$file, to the, for the, on the, paginate the]
    gap: target
    importance: required
    header: Which lists
    text: Which lists or endpoints need it?
    why: Callers that expect the whole list will break.
    assumption: The longest list is paginated first.
  - id: page_style
    unless: [infinite, cursor, offset, load more, numbered]
    gap: choice
    importance: required
    header: Style
    text: How should people move through the list?
    why: It decides between offsets and cursors.
    options:
      - { label: Numbered pages, description: Easy to jump around and link to., recommended: true }
      - { label: Load more button, description: Stable while items are added. }
      - { label: Infinite scroll, description: Suits feeds. }
    assumption: Lists are paged like the project's others, or else with numbered pages.
  - id: page_size
    unless: [$figure, per page]
    gap: measure
    header: Page size
    text: How many items a page, in what sort order, and about how many in all?
    why: Counting and skipping get slow on large tables.
    assumption: A page has 25 items.
