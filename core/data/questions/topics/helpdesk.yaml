id: helpdesk
terms: [helpdesk, help desk, ticketing, support ticket, customer support, support portal]
aims: [add, change]
examples:
  - Let customers report a problem to us
  - Keep track of complaints until resolved
  - A shared inbox for service agents
  - Route help requests to the right person
questions:
  - id: ticket_channel
    gap: choice
    importance: required
    header: Channel
    text: "How do support requests come in: a form in the app, email or live chat?"
    why: Each channel is separate work.
    options:
      - { label: In-app form, description: Knows the user., recommended: true }
      - { label: Email, description: Needs inbound mail. }
      - { label: Live chat, description: Needs staff online. }
    assumption: Requests come through a form in the app.
  - id: ticket_tool
    unless: [zendesk, intercom, freshdesk]
    gap: choice
    header: Tool
    text: Should tickets be handled in this app, or in a tool such as Zendesk?
    why: Connecting is less work than building.
    assumption: The existing support tool is used, or else a simple list in the app.
  - id: ticket_flow
    gap: outcome
    header: Handling
    text: Are tickets assigned manually or automatically, and is there an SLA?
    why: It defines the staff's workflow.
    assumption: Staff pick from one queue, and tickets are open or closed.
