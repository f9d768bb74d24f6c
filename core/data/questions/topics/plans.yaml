id: plans
terms: [pricing tier, paid plan, pricing plan, premium, freemium, pro plan, membership, pause their subscription, cancel their subscription, upgrade their plan, downgrade, free tier]
aims: [add, change]
examples:
  - Offer free and pro versions
  - Let customers upgrade or downgrade
  - Put advanced features behind a paid tier
  - Subscribers want to pause or cancel
  - Charge per seat
questions:
  - id: plan_tiers
    gap: outcome
    importance: required
    header: Plans
    text: Which plans are there, and which features or limits does each include?
    why: Every limit must be enforced.
    assumption: Existing plans are kept, or else one free and one paid, defined in config.
  - id: plan_switch
    unless: [prorate, prorated]
    gap: choice
    header: Switching
    text: Do plan changes and cancellations apply immediately with proration, or when the billing period ends?
    why: It decides charges and access.
    assumption: Upgrades apply at once, and everything else at the period's end.
  - id: plan_old
    gap: boundary
    header: Existing
    text: What happens to existing users, and to data over a lower plan's limit?
    why: People may lose what they have.
    assumption: Existing users keep their access, and no data is deleted.
