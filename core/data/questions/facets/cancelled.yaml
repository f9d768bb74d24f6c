id: cancelled
terms: [cancellation, cancel their, cancel an order, cancel orders, cancel a booking, reschedule, unsubscribe]
aims: [add, change]
examples:
  - Let customers cancel by themselves
  - Handle people who back out
  - Allow calling off an order
questions:
  - id: cancel_until
    gap: boundary
    importance: required
    header: Deadline
    text: Until how many hours or days before can it be cancelled?
    why: Late cancellations cost money.
    assumption: Customers can cancel until it has begun.
  - id: cancel_money
    gap: choice
    header: Money
    text: Is there a full or partial refund, a credit, or a fee?
    why: Money is hard to take back.
    assumption: No money moves until staff decide.
  - id: cancel_after
    gap: outcome
    header: Afterwards
    text: Does it take effect immediately or at the end of the period, and who is notified?
    why: Others may be waiting on it.
    assumption: It takes effect at once, and both sides are told.
