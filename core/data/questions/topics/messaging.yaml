id: messaging
terms: [messaging, direct message, group chat, chat room, private message, live chat]
aims: [add, change]
examples:
  - Let users talk to each other
  - Buyers need to message sellers
  - Build a chat app
  - An inbox for conversations between members
questions:
  - id: dm_who
    unless: [one to one, group, direct message]
    gap: choice
    importance: required
    header: Between
    text: "Who can message whom: one-to-one, in groups, or customers with staff?"
    why: It shapes conversations and access.
    options:
      - { label: One-to-one, description: Private conversations., recommended: true }
      - { label: Groups, description: Rooms with members. }
      - { label: Customer to staff, description: A shared inbox. }
    assumption: Signed-in users message each other one-to-one.
  - id: dm_live
    unless: [real time, realtime, websocket]
    gap: choice
    header: Delivery
    text: Must messages arrive in real time, and how is someone offline notified?
    why: Live delivery needs open connections.
    assumption: Messages arrive live and are stored, with an unread count.
  - id: dm_content
    unless: [text only]
    gap: boundary
    header: Features
    text: Is it text only, or also attachments, read receipts and editing?
    why: Each is a feature of its own.
    assumption: Messages are text only, and history is kept.
