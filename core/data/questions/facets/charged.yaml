id: charged
terms: [fee, surcharge, penalty, commission, deposit, tip, late fee, charge a, charge for, charge extra, tipping]
aims: [add, change]
examples:
  - Charge for late cancellations
  - Add a service fee to small orders
  - Take a cut of each sale
  - Bill extra for overdue returns
questions:
  - id: fee_amount
    unless: [$figure]
    gap: measure
    importance: required
    header: Amount
    text: Is the amount flat or a percentage, and is there a minimum or a cap?
    why: Money is hard to take back.
    assumption: The amount is a setting, and nothing is charged until it is set.
  - id: fee_collect
    gap: choice
    header: Collected
    text: Is it charged automatically to the card on file, or added to the next invoice?
    why: Saved cards need consent.
    assumption: It is added to the next invoice.
  - id: fee_waive
    gap: boundary
    header: Exceptions
    text: Is there a grace period, and can staff waive or refund it?
    why: Disputes need an answer.
    assumption: Staff can waive it.
