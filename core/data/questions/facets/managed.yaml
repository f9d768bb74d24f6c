id: managed
terms: [manage, management, crud, create and edit, add and remove, add edit, catalog, catalogue, registry, directory of, library of]
aims: [add]
examples:
  - A place to manage our suppliers
  - Create, update and delete templates
  - Keep a catalogue of products
  - Organise items into groups or folders
questions:
  - id: manage_actions
    gap: outcome
    importance: required
    header: Actions
    text: What does it need besides create, edit and delete?
    why: Each is a screen or an endpoint.
    type: checkbox
    options:
      - { label: Search and filters, description: For long lists. }
      - { label: Import and export, description: As CSV. }
      - { label: Bulk changes, description: Many at once. }
      - { label: Change history, description: Who changed what. }
    assumption: Items can be listed, created, edited and deleted.
  - id: manage_surface
    gap: target
    header: Where
    text: Is it for admins only or for every user, and in a UI, a CLI or an API?
    why: It decides what is built.
    assumption: It follows the most similar existing feature.
  - id: manage_refs
    gap: boundary
    header: In use
    text: If an item is in use, is deleting it blocked or does it cascade?
    why: References must not dangle.
    assumption: Items in use can't be deleted, and names are unique.
