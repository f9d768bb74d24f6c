id: calculated
terms: [calculate, calculation, calculator, compute, estimate, forecast, predict, formula]
aims: [add, change]
examples:
  - Work out the total cost of each job
  - Estimate the delivery time
  - Forecast next month's demand
  - Implement this metric or algorithm
questions:
  - id: calc_formula
    gap: outcome
    importance: required
    header: Formula
    text: Which formula or algorithm should be used? One worked example is enough.
    why: Methods give different numbers.
    assumption: The most common method is used, and named in the code.
  - id: calc_precision
    gap: measure
    header: Precision
    text: How precise must it be, and how are missing values handled?
    why: Small differences add up.
    assumption: Only the displayed value is rounded, and missing values are left out.
  - id: calc_when
    unless: [script, code, function, program, like to]
    gap: choice
    header: Recomputed
    text: Is it computed live or stored, and are historical values recalculated?
    why: Past figures may be relied on.
    assumption: It is computed live, and stored values stay.
