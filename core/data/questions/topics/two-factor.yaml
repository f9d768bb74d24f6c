id: two-factor
terms: [2fa, mfa, two factor, multi factor, two factor authentication, two factor auth]
aims: [add]
examples:
  - Ask for a code after the password
  - Support authenticator apps
  - Second verification step at login
  - TOTP or SMS one-time codes
questions:
  - id: auth_method
    unless: [totp, authenticator, sms, passkey, webauthn]
    gap: choice
    importance: required
    header: Method
    text: Which second factor should people use?
    why: They differ in safety and running cost.
    options:
      - { label: Authenticator app, description: Time-based codes at no cost., recommended: true }
      - { label: Passkey, description: Resists phishing. }
      - { label: SMS code, description: Familiar but weaker and paid for. }
    assumption: The project's existing second factor is used, or else an authenticator app with recovery codes.
  - id: auth_scope
    role: auth
    if_used: skip
    unless: [optional, mandatory, required, admin]
    gap: boundary
    importance: required
    header: For whom
    text: Who must use it?
    why: Enforcing it can lock people out.
    options:
      - { label: Optional for all, description: People turn it on themselves., recommended: true }
      - { label: Admins must, description: Others may. }
      - { label: Everyone must, description: Set up at the next sign-in. }
    assumption: The second factor is optional for everyone.
  - id: auth_accounts
    role: auth
    if_used: skip
    unless: [recovery, backup code]
    gap: outcome
    header: Recovery
    text: "How do people get back in after losing their device: backup codes, or a reset by an admin?"
    why: Recovery is the weakest link.
    assumption: People get one-time recovery codes at setup.
