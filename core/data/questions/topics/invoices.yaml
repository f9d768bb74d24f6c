id: invoices
terms: [invoice, invoicing, receipt, vat]
aims: [add, change]
examples:
  - Bill clients for finished work
  - Customers need a PDF of what they paid
  - Chase overdue bills
  - Send quotes and statements to clients
questions:
  - id: invoice_when
    gap: choice
    importance: required
    header: Created
    text: Are invoices created automatically from payments, or by hand and paid later?
    why: Unpaid invoices need due dates.
    options:
      - { label: After payment, description: Automatic., recommended: true }
      - { label: By hand, description: Sent with a due date. }
      - { label: On a schedule, description: Such as monthly. }
    assumption: An invoice is created for each payment.
  - id: invoice_details
    gap: outcome
    header: Tax details
    text: Which tax, currency, numbering and company details must they show?
    why: The law differs by country.
    assumption: Invoices are numbered in sequence, with one currency and tax rate from config.
  - id: invoice_send
    gap: choice
    header: Delivery
    text: Are they emailed as PDFs, downloaded in the app, or sent to accounting software?
    why: Each route is separate work.
    assumption: Invoices are downloaded as PDFs.
