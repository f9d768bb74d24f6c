id: fault-figures
terms: [numbers, figures, calculation, wrong amount, don't match, doesn't match, don't add up]
aims: [fix]
examples:
  - The totals in the report look off
  - The balance is wrong
  - Prices and dates are incorrect
  - The stats disagree with the database
questions:
  - id: symptom
    unless: [$evidence, $expectation]
    gap: symptom
    importance: required
    header: What happens
    text: Which value is wrong, and what should it be compared with? One example of expected and actual is enough.
    why: One wrong case shows the cause.
    assumption: The agent fixes only a fault that it can reproduce, and reports it.
  - id: wrong_pattern
    gap: symptom
    header: Pattern
    text: Is it always off or only for some records, as with rounding, time zones or duplicates?
    why: The pattern points to the cause.
    assumption: The agent checks the edge cases first.
  - id: wrong_history
    gap: boundary
    header: Old data
    text: Should existing stored data be corrected too, or only new results?
    why: Past figures may be relied on.
    assumption: Stored data stays, and what is affected is reported.
