id: refunds
terms: [refund, chargeback, money back, return policy, product return, return items, return an item, returns process]
aims: [add, change]
examples:
  - Let customers send items back
  - Reimburse a cancelled purchase
  - Handle exchanges of damaged goods
  - Reverse a charge made by mistake
questions:
  - id: refund_who
    gap: choice
    importance: required
    header: Approval
    text: Are refunds automatic when a customer asks, or approved by staff?
    why: Money sent back is hard to recover.
    options:
      - { label: Staff approve, description: Each is reviewed., recommended: true }
      - { label: Automatic, description: Within the policy. }
    assumption: Staff approve every refund.
  - id: refund_policy
    gap: boundary
    header: Eligibility
    text: Which purchases can be refunded, and for how many days?
    why: The policy becomes code.
    assumption: Any purchase is refundable for a period set in config.
  - id: refund_amount
    unless: [partial, store credit]
    gap: choice
    header: Amount
    text: Are refunds full or partial, and to the original payment method or as credit?
    why: Partial refunds must split tax.
    assumption: Refunds are full, to the original payment method.
