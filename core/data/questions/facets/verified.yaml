id: verified
terms: [verify, verification, check that, check whether, enforce, ensure that, mandatory, guardrail, prevent, signature]
aims: [add, change, improve]
examples:
  - Verify people's identity before they can sell
  - Make sure that nobody skips this step
  - Stop users from submitting something invalid
  - Require proof before going on
questions:
  - id: verify_rule
    gap: outcome
    importance: required
    header: Passes when
    text: What must hold to pass, and is that checked automatically or by manual review?
    why: The rule is the feature.
    assumption: Only what the request names is checked, automatically.
  - id: verify_fail
    gap: choice
    header: On failure
    text: When the check fails, should it block with an error or only warn?
    why: Blocking can stop honest work.
    assumption: It blocks with a clear message.
  - id: verify_old
    gap: boundary
    header: Old data
    text: Does it apply to existing users and data too, or only to new ones?
    why: Much that exists may not pass.
    assumption: It applies to new ones only.
