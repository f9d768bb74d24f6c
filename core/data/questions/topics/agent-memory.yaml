id: agent-memory
terms: [agent memory, conversation memory, context window, conversation history, context compaction, chat memory]
aims: [add, change, improve]
examples:
  - Make the assistant remember earlier conversations
  - Summarize old turns when tokens run out
  - Resume an agent session where it left off
  - The bot should recall user preferences
questions:
  - id: recall_what
    gap: choice
    importance: required
    header: Remembers
    text: "What should be remembered: whole transcripts, summaries or chosen facts?"
    why: It trades detail against tokens.
    options:
      - { label: Recent turns plus summary, description: Bounded cost., recommended: true }
      - { label: Whole transcripts, description: Searched when needed. }
      - { label: Chosen facts, description: Extracted as it goes. }
    assumption: Recent turns are kept whole, and older ones as a summary.
  - id: recall_scope
    unless: [across sessions]
    gap: boundary
    header: Lasts
    text: Should memory last for one conversation, or carry across a user's or a project's sessions?
    why: Shared memory can leak between people.
    assumption: Memory stays within one conversation, in the project's existing store.
  - id: recall_control
    gap: boundary
    header: Control
    text: Can people see, correct and erase what is remembered?
    why: Wrong memories spoil later answers.
    assumption: People can clear the memory, but not edit it.
