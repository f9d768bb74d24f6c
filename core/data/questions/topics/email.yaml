id: email
terms: [email, mail, newsletter, email sending, mailer, to spam]
aims: [add]
examples:
  - Send a welcome message to new inboxes
  - Mail customers their receipt
  - Set up SMTP or SendGrid
  - Weekly digest for subscribers
questions:
  - id: email_which
    unless: [$steps, welcome, reset, receipt]
    gap: outcome
    importance: required
    header: Which emails
    text: Which emails should be sent, to whom and when?
    why: Bulk mail needs consent and unsubscribing; receipts don't.
    assumption: Only emails about a person's own account are sent.
  - id: email_provider
    role: email
    if_used: skip
    unless: [smtp, ses, sendgrid, postmark, mailgun, resend, mailchimp]
    gap: choice
    importance: required
    header: Sent through
    text: What should send them?
    why: It needs an account and a verified domain.
    options:
      - { label: SMTP, description: Works with any provider., recommended: true }
      - { label: Amazon SES, description: Cheap at volume. }
      - { label: SendGrid, description: Has templates and delivery reports. }
    assumption: The project's existing mail service is used, or else SMTP.
  - id: email_look
    unless: [html, plain text, template]
    header: Design
    text: Is it plain text or a branded HTML template, and can people unsubscribe?
    why: Sent mail can't be corrected.
    assumption: Emails follow any existing templates, or else are short and plain, drafted for review.
  - id: symptom
    aims: [fix]
    when: [$symptom]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: Which email is affected, and does it go missing, land in spam or look wrong?
    why: Sending, delivery and templates fail in different places.
    assumption: The agent checks the sending code and templates, and sends no real mail.
