id: notifications
terms: [notification, notify, alert, reminder]
aims: [add]
examples:
  - Tell people when something changes
  - Send a push message to their phone
  - Bell icon with unread count
  - Ping the owner about new activity
questions:
  - id: notify_events
    unless: [$steps, whenever]
    gap: outcome
    importance: required
    header: When and who
    text: Which events should notify someone?
    why: Each event needs a trigger and a text.
    type: checkbox
    options:
      - { label: Status changes, description: On their own items. }
      - { label: Mentions and replies, description: From other people. }
      - { label: Delays and failures, description: When action is needed. }
      - { label: A daily digest, description: Everything else. }
    assumption: People are notified only when something needs their action.
  - id: notify_channel
    unless: [email, push, sms, slack, in app, telegram, discord, desktop, toast]
    gap: choice
    importance: required
    header: Channel
    text: How should [{subject}|notifications] reach people?
    why: Each channel needs its own delivery service.
    type: checkbox
    options:
      - { label: In the app, description: Needs no outside service., recommended: true }
      - { label: Email, description: Reaches people who are away. }
      - { label: Push, description: Needs permission on each device. }
      - { label: Team chat, description: Posts to a channel such as Slack. }
    assumption: The project's existing notification channel is used, or else they are shown inside the app.
  - id: notify_control
    unless: [opt out, unsubscribe, preference]
    gap: boundary
    header: Opt out
    text: Can people turn them off?
    why: Preferences need storage and a settings page.
    options:
      - { label: One switch, description: All on or all off., recommended: true }
      - { label: By type, description: A setting for each event. }
      - { label: Always sent, description: For essential messages only. }
    assumption: Each person has one switch for all notifications.
  - id: symptom
    aims: [fix]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: Are they missing, late, duplicated or sent to the wrong person, and by email, push or in the app?
    why: Each has a different cause.
    assumption: The agent fixes only a fault that it can reproduce, and reports it.
