id: saved
terms: [save, remember, persist, autosave, save for later, resume, pick up where, between sessions, survive a restart]
aims: [add, change]
examples:
  - Remember my last selection
  - Save a draft to finish later
  - Keep the cart after closing the browser
  - Pick up where I left off
  - The layout should survive a restart
  - Store progress between sessions
  - Stop making people type their details again
questions:
  - id: saved_where
    unless: [local storage, localstorage, database, file, across devices, cookie]
    gap: choice
    importance: required
    header: Kept where
    text: Should it be kept locally on the device, or in a database that syncs with the account?
    why: Syncing needs sign-in and a server.
    options:
      - { label: This device, description: Works without an account., recommended: true }
      - { label: The account, description: Follows across devices. }
    assumption: It is kept where the project keeps similar data, or else on the device.
  - id: saved_what
    gap: outcome
    header: What is kept
    text: What exactly should be kept, and for how long?
    why: Old state can be stale or sensitive.
    assumption: The latest state is kept until cleared, without any secrets.
  - id: saved_when
    unless: [autosave, automatically, button, remember]
    gap: choice
    header: Saved when
    text: Is it saved automatically, or when the user chooses to?
    why: Autosave also keeps mistakes.
    options:
      - { label: Automatically, description: On every change., recommended: true }
      - { label: On request, description: With a save action. }
    assumption: It is saved and restored automatically.
