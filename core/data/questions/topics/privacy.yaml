id: privacy
terms: [gdpr, ccpa, cookie banner, cookie consent, privacy policy, consent, data protection, gdpr ready, gdpr compliant, compliance]
aims: [add, change]
examples:
  - Comply with European privacy law
  - Ask visitors before tracking them
  - Let people see the personal data we hold
  - Make users accept the terms
questions:
  - id: privacy_law
    unless: [gdpr, ccpa, hipaa]
    gap: choice
    importance: required
    header: Rules
    text: "Which rules apply: GDPR, CCPA or others, and for all users or by region?"
    why: Some need opt-in, others opt-out.
    assumption: Opt-in consent is asked of everyone.
  - id: privacy_parts
    unless: [cookie banner, cookie consent]
    gap: boundary
    header: Needed
    text: "What is needed: a consent banner, policy pages, or data export and deletion on request?"
    why: Each is a flow of its own.
    assumption: Consent is asked for and recorded, and legal text is left for review.
  - id: privacy_data
    gap: target
    header: Data
    text: Which personal data and cookies are collected, and which third parties receive them?
    why: Consent must cover each use.
    assumption: What the code collects is listed, and optional trackers wait for consent.
