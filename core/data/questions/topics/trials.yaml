id: trials
terms: [free trial, trial period, trial, trial ends, trial expires, their trial]
aims: [add, change]
examples:
  - Let people try it before they pay
  - Warn users when the free period is nearly over
  - Give new accounts two weeks of premium
  - Convert evaluators into paying customers
questions:
  - id: trial_terms
    unless: [$figure]
    gap: measure
    importance: required
    header: Trial terms
    text: How many days is the trial, and is a credit card required up front?
    why: A card allows automatic conversion.
    assumption: Existing terms are kept, or else 14 days with no card.
  - id: trial_end
    gap: choice
    header: At the end
    text: "What happens when the trial ends: a charge, a free plan or a locked account?"
    why: It decides what people keep.
    options:
      - { label: Free plan, description: Paid features stop., recommended: true }
      - { label: Charge, description: Needs a card. }
      - { label: Locked, description: Until they pay. }
    assumption: Paid features stop, and the data is kept.
  - id: trial_warn
    gap: outcome
    header: Reminders
    text: How many days before the end are people reminded, and by email or in the app?
    why: Surprise endings lose customers.
    assumption: One email goes out three days before the end.
