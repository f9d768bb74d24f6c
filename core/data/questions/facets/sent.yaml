id: sent
terms: [send, sending, resend, forward to, broadcast, remind, nudge, let them know, tell users, text customers, follow up, warn, notify, alert us, alert me, email people, email users, email customers, reminder]
aims: [add, change]
examples:
  - Send customers a receipt after they order
  - Let the owner know when stock runs low
  - Text people the day before their visit
  - Nudge members who left a form unfinished
  - Forward new leads to the sales team
  - Tell everyone about planned downtime
  - Ping me once the job finishes
questions:
  - id: sent_trigger
    unless: [whenever, every time, $condition, script]
    gap: outcome
    importance: required
    header: When and who
    text: What triggers the message, and should it go immediately or some hours or days later?
    why: A loose trigger reaches the wrong people.
    assumption: It goes once for each event, only to the people concerned.
  - id: sent_trigger
    when: [$condition]
    unless: [whenever, every time, script]
    gap: outcome
    importance: required
    header: When and who
    text: Who should receive the message?
    why: A loose trigger reaches the wrong people.
    assumption: It goes once for each event, only to the people concerned.
  - id: sent_channel
    unless: [email, mail, sms, text, push, slack, discord, telegram, whatsapp, in app, webhook, script]
    gap: choice
    header: Channel
    text: How should it be sent?
    why: Each channel needs its own provider.
    type: checkbox
    options:
      - { label: Email, description: Reaches everybody., recommended: true }
      - { label: SMS, description: Costs per message. }
      - { label: Push notification, description: Needs permission. }
      - { label: In-app, description: Seen on next visit. }
    assumption: The project's existing channel is used, or else email.
  - id: sent_content
    unless: [template, saying, script]
    gap: outcome
    header: Content
    text: Is it sent once or repeated, and can recipients opt out?
    why: Optional messages need an unsubscribe.
    assumption: It is a short note with a link, and people can opt out unless it is essential.
