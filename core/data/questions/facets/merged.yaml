id: merged
terms: [deduplicate, dedupe, dedup, deduplication, duplicate records, merge duplicates, merge accounts, merge two, combine, consolidate, reconcile, about duplicates, remove duplicates, handle duplicates, prevent duplicates, avoid duplicates, of duplicates, for duplicates, with duplicates, duplicate detection, duplicate entries, duplicate rows]
aims: [add, change, tidy, improve]
examples:
  - Merge duplicate contacts
  - The same customer appears twice
  - Combine two accounts into one
  - Get rid of repeated rows
  - Consolidate these spreadsheets into a single list
  - Reconcile records from both systems
  - Collapse identical entries
questions:
  - id: merged_match
    unless: [code, structure, logic]
    gap: outcome
    importance: required
    header: Match rule
    text: What makes two of them the same?
    why: Loose matching joins things that differ.
    options:
      - { label: An exact match, description: On one field., recommended: true }
      - { label: Same email or phone, description: Names may differ. }
      - { label: A fuzzy match on name, description: Allows for typos. }
    assumption: Only exact matches count, ignoring case and spacing.
  - id: merged_winner
    unless: [newest, latest, oldest, code, structure, logic]
    gap: choice
    header: Conflicts
    text: When they disagree, which one wins?
    why: The other values are lost.
    options:
      - { label: The newest, description: Blanks filled from the other., recommended: true }
      - { label: A main source, description: One always takes priority. }
      - { label: A person picks, description: Needs a review step. }
    assumption: The newest value wins, and blanks are filled from the other.
  - id: merged_review
    unless: [automatically, manually, preview, code, structure, logic]
    gap: boundary
    header: Review
    text: Should someone review each merge?
    why: A wrong merge is hard to undo.
    options:
      - { label: Preview and confirm, description: Every time., recommended: true }
      - { label: Only uncertain matches, description: The rest merge themselves. }
      - { label: Fully automatic, description: No review. }
    assumption: Merges are previewed and confirmed, and the originals can be recovered.
