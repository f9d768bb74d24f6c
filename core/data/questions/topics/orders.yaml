id: orders
terms: [order history, order status, order tracking, order management, fulfilment, fulfillment]
aims: [add, change]
examples:
  - Customers want to see where their purchase is
  - Let people cancel or change an order
  - Take takeaway orders for the restaurant
  - Buy the same things again in one click
questions:
  - id: order_states
    gap: outcome
    importance: required
    header: Statuses
    text: Which statuses does an order go through, and do staff or another system update them?
    why: Statuses drive screens and messages.
    assumption: Existing statuses are kept, or else placed, fulfilled and cancelled, set by staff.
  - id: order_change
    gap: boundary
    header: Changes
    text: Until what point can an order be changed or cancelled, and by whom?
    why: Changes affect payment and stock.
    assumption: Customers can cancel until fulfilment starts.
  - id: order_told
    unless: [email, sms]
    gap: choice
    header: Updates
    text: "How do customers follow an order: on a status page, by email or by text?"
    why: Messages need a delivery service.
    assumption: Customers see the status on their order page.
