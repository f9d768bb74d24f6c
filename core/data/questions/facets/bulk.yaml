id: bulk
terms: [bulk, in bulk, multi select, select multiple, select all, many at once, all at once, one by one, in one go, bulk action, bulk edit]
aims: [add, change]
examples:
  - Approve many requests at once
  - Select several rows and act on them
  - Change all the prices in one go
  - Doing these one by one takes forever
  - Batch rename the photos in a folder
  - Mass update of contacts
  - Apply a tag to everything selected
questions:
  - id: bulk_scope
    gap: outcome
    importance: required
    header: Selection
    text: Which actions should work in bulk, and on selected items or all that match a filter?
    why: A filter can reach items nobody sees.
    type: checkbox
    options:
      - { label: Delete or archive, description: After confirming. }
      - { label: Change status, description: Or another field. }
      - { label: Assign or tag, description: Many at once. }
      - { label: Export, description: As CSV. }
    assumption: The named action applies to the selected items, after confirming their count.
  - id: bulk_failure
    unless: [atomic, roll back, rollback, skip]
    gap: choice
    header: Failures
    text: If some items fail, should the rest go ahead or everything be rolled back?
    why: Half-finished batches are hard to repair.
    options:
      - { label: Go ahead, description: Failures are listed., recommended: true }
      - { label: Roll back, description: All or nothing. }
    assumption: The rest go ahead, and the failures are listed.
  - id: bulk_size
    unless: [$figure]
    gap: measure
    header: Batch size
    text: "About how many items at a time: dozens, or many thousands?"
    why: Thousands need a background job.
    assumption: A batch holds up to a few hundred items.
