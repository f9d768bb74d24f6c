id: deleted
terms: [delete, deleting, deletion, archive, archiving, erase, purge, wipe, trash, deactivate, remove their, remove old, clean up old, clear out, prune]
aims: [add, change]
examples:
  - Let people delete a project
  - Archive finished orders
  - Users want to close their account for good
  - Add a way to remove a member
  - Clear out old conversations
  - Purge records we no longer need
  - A button to discard unwanted entries
questions:
  - id: deleted_restore
    unless: [soft delete, hard delete, permanent, permanently, for good, restore, undo]
    gap: choice
    importance: required
    header: Restore
    text: Is it deleted permanently, or only hidden so that it can be restored?
    why: A hard delete cannot be undone.
    options:
      - { label: Soft delete, description: Hidden and restorable., recommended: true }
      - { label: Trash then purge, description: Restorable for 30 days. }
      - { label: Permanent, description: Gone at once. }
    assumption: It is hidden and can be restored.
  - id: deleted_related
    unless: [cascade]
    gap: boundary
    header: Related data
    text: What should happen to related data?
    why: Related records can be lost or orphaned.
    options:
      - { label: Deleted in cascade, description: Shared records stay., recommended: true }
      - { label: Kept, description: Without the link. }
      - { label: Anonymised, description: Names are removed. }
      - { label: Block the deletion, description: Until nothing is left. }
    assumption: What it owns goes with it, and shared records stay.
  - id: deleted_who
    unless: [only admin, owner, automatically, script, old, inactive]
    gap: boundary
    header: Who
    text: Who may do this, and are they asked to confirm?
    why: Mistakes here lose other people's work.
    options:
      - { label: The owner or an admin, description: After confirming., recommended: true }
      - { label: Admins only, description: Others ask them. }
      - { label: Any member, description: Whoever can edit. }
    assumption: Only its owner or an admin can, after confirming.
