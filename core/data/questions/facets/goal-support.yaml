id: goal-support
terms: [fewer tickets, fewer support tickets, reduce support, support load, support volume, support burden, ticket volume, fewer complaints, same questions, keep asking, deflect]
aims: [improve, change, add, fix]
examples:
  - Cut the number of support requests
  - Our help desk is overwhelmed
  - Customers keep asking the same questions
  - Fewer people should have to contact us
  - Reduce calls about order status
  - We spend all day answering emails
  - Let users solve problems on their own
questions:
  - id: tickets_causes
    gap: symptom
    importance: required
    header: Top causes
    text: What do people contact you about most often?
    why: A few causes usually make most tickets.
    type: checkbox
    options:
      - { label: Billing, description: Charges and refunds. }
      - { label: Passwords and login, description: Locked out. }
      - { label: Bugs, description: Something is broken. }
      - { label: How-to questions, description: Docs could answer. }
    assumption: The agent proposes likely causes from the product, before building anything.
  - id: tickets_lever
    unless: [faq, help center, chatbot, self service]
    gap: choice
    header: Lever
    text: What should be tried first?
    why: Removing a cause beats explaining it.
    options:
      - { label: Fix the causes, description: Mend the confusing parts., recommended: true }
      - { label: FAQ or help articles, description: Answer common questions. }
      - { label: Self-service, description: People do it themselves. }
      - { label: A chatbot, description: Answers before a person. }
    assumption: The confusing parts of the product are addressed first.
  - id: tickets_number
    unless: [$figure]
    gap: measure
    header: Target
    text: What is the ticket volume each week now, and what target would count as success?
    why: It tells whether the change worked.
    assumption: Weekly tickets are compared before and after.
