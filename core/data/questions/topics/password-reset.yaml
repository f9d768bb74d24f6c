id: password-reset
terms: [password reset, reset password, forgot password, forgotten password, account recovery]
aims: [add, change]
examples:
  - Help people who are locked out
  - I can't remember my login details
  - Get back into an account after losing a phone
  - Send a link to choose a new password
questions:
  - id: reset_proof
    unless: [link, sms, recovery code]
    gap: choice
    importance: required
    header: Proof
    text: "How do people prove who they are: an emailed link, a texted code or recovery codes?"
    why: Recovery can bypass sign-in.
    options:
      - { label: Emailed link, description: Works once., recommended: true }
      - { label: Texted code, description: Needs an SMS provider. }
      - { label: Recovery codes, description: Saved in advance. }
    assumption: A link is sent by the project's mail service, or else SMTP.
  - id: reset_expiry
    unless: [$figure]
    gap: measure
    header: Expiry
    text: How long is a reset valid, and how many attempts are allowed?
    why: Old links are a risk.
    assumption: It works once within an hour, and requests are rate limited.
  - id: reset_after
    gap: boundary
    header: Afterwards
    text: After a reset, are other devices signed out?
    why: An intruder may still be signed in.
    assumption: All other sessions end, and the owner is told.
