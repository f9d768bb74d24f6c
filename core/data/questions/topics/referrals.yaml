id: referrals
terms: [referral, refer a friend, affiliate, invite code]
aims: [add, change]
examples:
  - Reward customers who bring in friends
  - Give a bonus when an invited person signs up
  - Word of mouth program with shareable codes
  - Pay partners commission on sales they send us
questions:
  - id: referral_reward
    unless: [credit, discount, cash, free month]
    gap: choice
    importance: required
    header: Reward
    text: What is the reward, and does the inviter get it, the friend or both?
    why: Payouts need more checks than credit.
    options:
      - { label: Account credit, description: Spent in the app., recommended: true }
      - { label: Discount, description: Off the next order. }
      - { label: Cash payout, description: Needs tax details. }
    assumption: Both get account credit, of an amount set in config.
  - id: referral_counts
    unless: [first purchase, first order]
    gap: choice
    header: Earned when
    text: Does a referral count at sign-up, or only after the friend's first payment?
    why: Sign-ups are easy to fake.
    assumption: A referral counts after the friend's first payment.
  - id: referral_limits
    unless: [cap, fraud]
    gap: boundary
    header: Limits
    text: Is there a cap on rewards per person, and how are self-referral and fraud prevented?
    why: Rewards attract abuse.
    assumption: Rewards are capped in config, and self-referrals earn nothing.
