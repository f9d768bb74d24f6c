id: email
terms: [email, mail, newsletter, email sending, mailer]
aims: [add]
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
    assumption: Mail goes through SMTP, set up by environment variables.
  - id: email_look
    unless: [html, plain text, template]
    header: Design
    text: Is there wording or a design to follow?
    why: Sent mail can't be corrected.
    assumption: The agent drafts short, plain emails for review.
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
