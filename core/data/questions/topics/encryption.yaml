id: encryption
terms: [encryption, encrypt, decrypt, end to end encryption, key management, key rotation, secret management, keychain]
aims: [add, change, improve]
examples:
  - Store tokens so nobody can read them
  - Protect sensitive fields at rest
  - Keep credentials out of plain text
  - Lock files with a passphrase
questions:
  - id: crypt_threat
    gap: outcome
    importance: required
    header: Protects
    text: "Which data must be protected, and from whom: a thief, an eavesdropper or the server itself?"
    why: Each calls for a different design.
    options:
      - { label: At rest, description: Against stolen storage., recommended: true }
      - { label: In transit, description: Against eavesdroppers. }
      - { label: End to end, description: Server can't read it. }
    assumption: Secrets are encrypted at rest, with a standard library.
  - id: crypt_keys
    unless: [kms, keychain, passphrase]
    gap: choice
    header: Keys
    text: "Where should the key live: in the environment, a key service, the OS keychain or a user's passphrase?"
    why: Whoever holds the key holds the data.
    assumption: The project's existing secret store holds the key, or else the environment.
  - id: crypt_recovery
    unless: [recovery]
    gap: boundary
    header: Lost key
    text: If a key is lost or replaced, must the data still be recoverable?
    why: Recovery means someone holds a spare.
    assumption: Keys can be rotated, and the operator backs them up.
