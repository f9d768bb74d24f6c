id: search
terms: [search, search bar, search box, search result, searching, searchable]
aims: [add]
examples:
  - Let people find items by keyword
  - Look up records by name
  - Full-text index with fuzzy matching
  - Autocomplete as you type a query
questions:
  - id: search_what
    unless: [by name, by title]
    gap: target
    importance: required
    header: Searches
    text: What should people be able to find, and by which fields?
    why: It decides what is indexed.
    type: checkbox
    options:
      - { label: Title or name, description: Simplest., recommended: true }
      - { label: Full text, description: Needs an index. }
      - { label: Tags and categories, description: As filters. }
    assumption: Search covers the names and descriptions of the main records.
  - id: search_match
    unless: [fuzzy, full text, semantic, exact, typo, vector]
    gap: choice
    importance: required
    header: Matching
    text: How should matching work?
    why: It decides whether the database is enough.
    options:
      - { label: Simple contains, description: Enough for short lists. }
      - { label: Full text, description: Ranked word matches in the existing database., recommended: true }
      - { label: Typo tolerant, description: Usually needs a search engine. }
      - { label: By meaning, description: Needs embeddings. }
    assumption: The project's existing search engine is used, or else whole-word matching in its database.
  - id: search_size
    unless: [$figure]
    gap: measure
    header: Size
    text: Should results be sorted by relevance or date, and about how many records are there?
    why: Thousands and millions need different designs.
    assumption: There are fewer than 100,000 records to search.
  - id: outcome
    aims: [improve, change]
    gap: outcome
    importance: required
    header: Bad results
    text: Can you give a query that goes badly, and the results that it should give?
    why: Real queries are the only test of relevance.
    assumption: Exact and title matches are ranked first, and nothing else about search changes.
  - id: symptom
    aims: [fix]
    when: [$symptom]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: What did you search for, what came back, and what should have?
    why: One failing query is enough to reproduce it.
    assumption: The agent fixes only a search fault that it can reproduce.
