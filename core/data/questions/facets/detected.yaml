id: detected
terms: [detect, detection, flagged, flag suspicious, anomaly, suspicious, scan for, classify]
aims: [add, change, improve]
examples:
  - Detect fraudulent orders
  - Flag unusual activity on an account
  - Spot customers who are likely to leave
  - Catch fake listings
  - Identify when a sensor misbehaves
  - Warn us if something looks off in the numbers
  - Scan documents for sensitive details
questions:
  - id: detect_signs
    unless: [$condition]
    gap: outcome
    importance: required
    header: What counts
    text: Which signals or thresholds count as a match? An example helps.
    why: The definition decides what gets caught.
    assumption: Simple rules with thresholds in config catch only clear cases.
  - id: detect_action
    unless: [block, alert, notify, reject, warn]
    gap: choice
    header: Then what
    text: What should happen on a match?
    why: False alarms cost more when acted on.
    type: checkbox
    options:
      - { label: Flag for review, description: A person decides., recommended: true }
      - { label: Send an alert, description: Somebody is told. }
      - { label: Act automatically, description: Mistakes take effect. }
      - { label: Only log it, description: For tuning first. }
    assumption: It is flagged for review, and nothing is blocked.
  - id: detect_method
    unless: [rule, regex, model, ai, llm, machine learning]
    gap: choice
    header: Method
    text: Should it use fixed rules, a trained model, or an LLM?
    why: Models need examples and cost more.
    options:
      - { label: Rules, description: Predictable and cheap., recommended: true }
      - { label: Trained model, description: Needs labelled data. }
      - { label: LLM, description: Paid for each check. }
    assumption: It uses fixed rules where they can do the job.
