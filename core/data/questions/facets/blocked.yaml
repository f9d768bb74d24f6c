id: blocked
terms: [lock out, lockout, lock account, lock the account, suspend, ban, block users, kick, deactivate, blocklist]
aims: [add, change]
examples:
  - Lock accounts after failed logins
  - Suspend sellers who break the rules
  - Ban abusive players
  - Block requests from bad addresses
questions:
  - id: block_trigger
    gap: measure
    importance: required
    header: Threshold
    text: How are attempts counted, and within what window?
    why: Too strict a rule hits honest people.
    options:
      - { label: Per account, description: From any address., recommended: true }
      - { label: Per IP, description: Across accounts. }
      - { label: Both together, description: Whichever comes first. }
    assumption: The threshold is a setting, counted per account.
  - id: block_length
    gap: choice
    header: Lifted
    text: Is it temporary, for some minutes or days, or permanent until an admin unlocks it?
    why: People need a way back.
    assumption: It is temporary, and an admin can lift it.
