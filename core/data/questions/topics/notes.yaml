id: notes
terms: [note taking, notes app, text editor, rich text, wysiwyg, markdown editor, journal, notepad]
aims: [add, change]
examples:
  - Somewhere to jot down ideas
  - Let people format what they write
  - A distraction-free writing app
  - Keep a daily diary
questions:
  - id: note_format
    unless: [markdown, rich text, plain text, wysiwyg]
    gap: choice
    importance: required
    header: Format
    text: Is the text plain, Markdown, or rich text with a toolbar?
    why: The stored format is hard to change.
    options:
      - { label: Markdown, description: With a preview., recommended: true }
      - { label: Rich text, description: Needs an editor library. }
      - { label: Plain text, description: No formatting. }
    assumption: The project's format is used, or else Markdown.
  - id: note_save
    unless: [autosave]
    gap: choice
    header: Saving
    text: How is it saved?
    why: It decides what can be lost.
    options:
      - { label: Autosave to local storage, description: On this device. }
      - { label: To files on demand, description: Open and save. }
      - { label: Synced to an account, description: On all their devices. }
    assumption: Text is saved automatically, in the project's store or else locally.
  - id: note_share
    unless: [private, collaborative, text editor]
    gap: boundary
    header: Sharing
    text: Is it private, shared for reading, or edited by several people at once?
    why: Joint editing must merge changes.
    assumption: Only its author sees and edits it.
  - id: note_features
    gap: boundary
    header: Features
    text: "Which extras does it need: search, tags or folders, tabs, syntax highlighting or export?"
    why: Each is a feature of its own.
    assumption: It only creates, edits and deletes.
