id: reordering
terms: [drag and drop, reorder, reordering, draggable, rearrange]
aims: [add, change]
examples:
  - Let me put items in my own order
  - Move rows up and down
  - Arrange widgets by dragging
  - Shift cards from one list to another
questions:
  - id: drag_what
    gap: target
    importance: required
    header: Moves
    text: What can be moved, and only within its list or between lists too?
    why: Moving between lists changes more data.
    assumption: Items move one at a time within their list.
  - id: drag_how
    unless: [drag, dragging]
    gap: choice
    header: How
    text: Is it done by dragging, with up and down buttons, or both?
    why: Dragging alone excludes keyboard users.
    assumption: Dragging works by mouse and touch, with a keyboard alternative.
  - id: drag_saved
    gap: choice
    header: Saved for
    text: Is the new order persisted for everyone, or per user?
    why: A shared order can conflict.
    assumption: The order is saved at once, for everyone who sees the list.
