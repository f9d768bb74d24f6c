id: cleaned-data
terms: [clean the data, clean up the data, data cleaning, data quality, data is a mess, normalize, normalise, backfill]
aims: [add, change, improve, tidy]
examples:
  - Our customer records are a mess
  - Standardise the addresses and phone numbers
  - Fix bad rows in the spreadsheet
questions:
  - id: dirty_faults
    gap: outcome
    importance: required
    header: Faults
    text: "What is wrong with the data: duplicates, missing values, inconsistent formats or stale records?"
    why: Each needs a different repair.
    assumption: The faults are counted and reported first.
  - id: dirty_rows
    gap: choice
    header: Bad rows
    text: What should happen to bad records?
    why: Changes to data are hard to undo.
    options:
      - { label: Corrected in place, description: After a backup. }
      - { label: Flagged for review, description: A person decides. }
      - { label: Deleted, description: After a backup. }
    assumption: They are flagged, after a backup.
  - id: dirty_again
    gap: boundary
    header: How often
    text: Is this a one-off, or should ongoing validation keep it clean?
    why: Otherwise the faults return.
    assumption: It is a one-off script.
