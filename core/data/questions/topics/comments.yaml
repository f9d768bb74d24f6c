id: comments
terms: [commenting, comment section, comment thread, forum, add comments]
aims: [add, change]
examples:
  - Let readers reply under each post
  - Add comments to articles
  - Threaded discussions with mentions
  - Teammates should leave remarks on an item
questions:
  - id: comment_who
    unless: [anonymous, guest, signed in, logged in]
    gap: choice
    importance: required
    header: Who
    text: Who may comment, and on what?
    why: Guest comments attract spam.
    options:
      - { label: Signed-in users, description: On what they see., recommended: true }
      - { label: Internal staff only, description: Hidden from customers. }
      - { label: Guests too, description: Needs spam control. }
    assumption: Signed-in users comment on the main items that they can see.
  - id: comment_threads
    unless: [threaded, nested, flat]
    gap: choice
    header: Replies
    text: Are comments a flat list, or threaded with replies?
    why: Nesting changes storage and layout.
    options:
      - { label: One level, description: Replies under a comment., recommended: true }
      - { label: Flat list, description: In time order. }
      - { label: Fully nested, description: Replies to replies. }
    assumption: Comments have one level of replies.
  - id: comment_control
    unless: [moderation, approval]
    gap: boundary
    header: Moderation
    text: Do comments appear at once or after moderation, and who can edit or delete them?
    why: Approval needs a queue.
    assumption: Comments appear at once; authors edit or delete theirs, and admins remove any.
  - id: comment_notify
    gap: choice
    header: Mentions
    text: Should replies and mentions notify people?
    why: It brings in email or push.
    assumption: Nobody is notified.
