id: edited
terms: [edit, editable, amend, change their, update their, modify their, inline editing, renaming, rename their]
aims: [add, change]
examples:
  - Let users edit their posts
  - Customers should be able to change an order
  - Allow renaming a folder
  - Staff need to correct an entry after submitting
  - Make the table cells editable
  - People want to update their own details
  - Rearrange the steps of a plan
questions:
  - id: edited_what
    gap: boundary
    importance: required
    header: Editable
    text: Which fields can be changed, and is there a point at which they lock?
    why: Others may already rely on the old values.
    assumption: Owners can change what they entered, under the same rules as at creation.
  - id: edited_how
    unless: [inline, in place, form, modal, dialog, drag, api]
    gap: choice
    header: How
    text: Should changes be made inline, or in a separate form or modal with a save button?
    why: In-place editing needs more interface work.
    options:
      - { label: A form, description: With save and cancel., recommended: true }
      - { label: In place, description: Saved as you go. }
    assumption: It follows the project's other editing screens, or else uses a form.
  - id: edited_history
    unless: [history, undo, version, audit]
    gap: choice
    header: History
    text: Does a change overwrite the old value, or is a history kept so that it can be undone or audited?
    why: History can't be added afterwards.
    assumption: A change overwrites the old value.
