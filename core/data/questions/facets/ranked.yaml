id: ranked
terms: [rank, ranking, score, scoring, prioritize, prioritise, grade, trending, most relevant, best first, weighting, show the best, most popular]
aims: [add, change, improve]
examples:
  - Rank candidates by fit
  - Give each lead a score
  - Put the most important items first
  - Work out a health grade for each account
  - Surface what is popular right now
  - Prioritise the queue by urgency
  - Change how the top sellers are calculated
questions:
  - id: ranked_factors
    unless: [formula, weighted]
    gap: outcome
    importance: required
    header: Factors
    text: Which factors count, and with what weights?
    why: The formula decides who comes out on top.
    type: checkbox
    options:
      - { label: Recency, description: Newer comes first. }
      - { label: Popularity, description: Views or votes. }
      - { label: Rating, description: Better comes first. }
      - { label: Relevance, description: To each person. }
    assumption: It is a weighted sum of existing data, with the weights in config.
  - id: ranked_use
    gap: outcome
    header: Shown as
    text: What should people see?
    why: Visible scores get questioned and gamed.
    options:
      - { label: Only the order, description: No numbers., recommended: true }
      - { label: The score, description: Beside each item. }
      - { label: A breakdown with reasons, description: Factor by factor. }
    assumption: People see the order, and a score only if the request asks for one.
  - id: ranked_refresh
    unless: [$detail, weekly, daily, real time, nightly]
    header: Recomputed
    text: When should it be recalculated?
    why: Live scores cost more.
    options:
      - { label: Live, description: On every change., recommended: true }
      - { label: On a schedule, description: Such as nightly. }
      - { label: On demand, description: When somebody asks. }
    assumption: It is recalculated on every change.
