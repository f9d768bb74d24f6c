id: calendar
terms: [calendar, agenda, recurring event, ical]
aims: [add, change]
examples:
  - Show upcoming events by month
  - Put deadlines in my Google Calendar
  - A weekly planner for the team
  - Timetable of classes and meetings
questions:
  - id: cal_view
    gap: outcome
    importance: required
    header: Shows
    text: "What goes on the calendar, and in which views: month, week or day?"
    why: Each view is its own layout.
    assumption: Existing dated items are shown in a month view.
  - id: cal_sync
    unless: [two way, one way, ics]
    gap: choice
    header: Sync
    text: Should it sync with Google Calendar or Outlook, and one way or both?
    why: Two-way sync must resolve conflicts.
    options:
      - { label: No sync, description: In the app only., recommended: true }
      - { label: One way, description: An iCal feed. }
      - { label: Two way, description: Needs account access. }
    assumption: Nothing syncs unless the request says so, and then one way.
  - id: cal_repeat
    unless: [recurring, time zone]
    gap: boundary
    header: Repeats
    text: Does it need recurring events, or people in different time zones?
    why: Both change how dates are stored.
    assumption: Events are one-off, and shown in the viewer's time zone.
