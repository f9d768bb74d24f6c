id: rewarded
terms: [bonus, reward, incentive, perk, cashback, free month, store credit]
aims: [add, change]
examples:
  - Give new customers a welcome gift
  - Thank our most loyal members
  - Offer something for a birthday
questions:
  - id: perk_kind
    gap: choice
    importance: required
    header: Reward
    text: What do they get, such as a discount, credit, points or something free, and how much?
    why: It decides the cost and the code.
    assumption: They get account credit, of an amount set in config.
  - id: perk_who
    gap: boundary
    header: Eligible
    text: Who is eligible, new or existing customers, and only once or repeatedly?
    why: Loose rules get abused.
    assumption: Each account gets it once.
  - id: perk_claim
    gap: choice
    header: Claiming
    text: Is it applied automatically or claimed with a code, and does it expire?
    why: Unused rewards are a debt.
    assumption: It is applied automatically and doesn't expire.
