id: tags
terms: [tagging, add tag, hashtag, custom tag, categorization, taxonomy]
aims: [add, change]
examples:
  - Let me tag and label my items
  - Organise entries into folders
  - Group posts into categories
  - Classify records with coloured labels
questions:
  - id: tag_source
    unless: [predefined]
    gap: choice
    importance: required
    header: Created by
    text: Can users create their own tags, or do they pick from a fixed list?
    why: Free tags breed duplicates.
    options:
      - { label: Free-form, description: With suggestions., recommended: true }
      - { label: Fixed list, description: Managed by admins. }
      - { label: Automatic, description: Assigned from content. }
    assumption: Users create their own, with suggestions.
  - id: tag_shape
    unless: [nested, hierarchy]
    gap: choice
    header: Structure
    text: Can an item have several at once, and can they be nested?
    why: It sets the data model.
    assumption: An item can have several, with no nesting.
  - id: tag_scope
    unless: [personal, shared]
    gap: boundary
    header: Scope
    text: Which items get them, and are they personal or shared with everyone?
    why: Renaming a shared one affects everybody.
    assumption: They go on the main items, and are seen by whoever sees the item.
