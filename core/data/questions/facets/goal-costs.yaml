id: goal-costs
terms: [reduce costs, cut costs, lower costs, cost reduction, cheaper, too expensive, save money, spend less, cloud bill, aws bill, hosting costs, running costs]
aims: [improve, change, speed, tidy]
examples:
  - Lower our cloud bill
  - This is too expensive to run
  - Cut what we spend on API calls
  - Make hosting cheaper
  - We are burning money on tokens
  - Bring infrastructure costs down
  - Find savings in our monthly spend
questions:
  - id: costs_source
    gap: target
    importance: required
    header: Biggest cost
    text: "Which cost is largest: compute, database, storage or paid APIs? A recent bill helps."
    why: One line usually dominates the bill.
    assumption: The agent estimates the main costs from code and config, and starts with the largest.
  - id: costs_number
    unless: [$figure]
    gap: measure
    header: Target
    text: What do you spend a month now, and by what percent or to what budget should it come down?
    why: Deep cuts need a different design.
    assumption: Obvious waste is removed, with each saving estimated.
  - id: costs_tradeoff
    gap: boundary
    header: Trade-off
    text: "What may be given up to save money: some speed, some quality, or the current provider?"
    why: The largest savings have a price.
    options:
      - { label: Nothing, description: Only remove waste., recommended: true }
      - { label: Some speed, description: Smaller machines or batching. }
      - { label: Some quality, description: Cheaper models or less history. }
      - { label: The provider, description: Needs a migration. }
    assumption: Only waste is cut, and users notice no difference.
