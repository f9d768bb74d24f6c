id: security
terms: [security, secure, harden, hardening, vulnerability]
aims: [add, improve, change, fix]
examples:
  - Protect us from hackers
  - Prevent XSS and SQL injection
  - Fix the pentest findings
  - Lock down the app before launch
questions:
  - id: security_worry
    unless: [xss, csrf, injection, cve]
    gap: outcome
    importance: required
    header: Concern
    text: What is the concern? If there is a report or an audit, link to it.
    why: Security work with no threat in mind has no end.
    type: checkbox
    options:
      - { label: Account takeover, description: Sign-in and sessions. }
      - { label: Data exposure, description: Who can read what. }
      - { label: Malicious input, description: Injection and scripting. }
      - { label: Vulnerable packages, description: Known flaws in dependencies. }
    assumption: The agent checks for the OWASP Top 10 and fixes clear, serious faults.
  - id: target
    unless: [$file]
    gap: target
    importance: required
    header: Which part
    text: Which part is most exposed, or holds the most sensitive data?
    why: That is where a fault costs most.
    assumption: Endpoints that need no sign-in come first.
  - id: security_breaks
    gap: boundary
    header: Disruption
    text: May a fix sign people out or break existing clients, and is there an audit to pass?
    why: Some fixes can't be made quietly.
    assumption: Fixes that would disrupt users are proposed, not made.
