id: recovered
terms: [recover, recovering, recovery, restore, restoring]
aims: [add, change]
questions:
  - id: recover_from
    gap: outcome
    importance: required
    header: After what
    text: What kind of loss should it recover from?
    why: Each needs something else kept beforehand.
    options:
      - { label: A lost password or key, description: Needs another proof of ownership. }
      - { label: Deletion by mistake, description: Needs a trash or a backup. }
      - { label: A crash or corruption, description: Needs saved state. }
    assumption: The agent covers the likeliest loss, and says which.
  - id: recover_start
    header: Trigger
    text: Does recovery start automatically, or does the owner or an admin start it?
    why: It can overwrite newer data.
    assumption: The owner starts it, and nothing is overwritten unasked.
