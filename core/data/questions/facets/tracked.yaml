id: tracked
terms: [track, tracker, keep track, keep a record, record who, record when, history of, log every, log their, tally, over time, tracking]
aims: [add, change]
examples:
  - Track the hours spent on each job
  - Keep a record of who borrowed what
  - Let me log my workouts
  - Record every price change
  - Follow stock levels over time
  - Count how often each coupon is used
  - We lose sight of where deliveries are
questions:
  - id: tracked_fields
    unless: [field, column]
    gap: outcome
    importance: required
    header: Recorded
    text: What should be recorded for each entry, and is the full history kept?
    why: What isn't captured can't be recovered.
    assumption: Each entry holds what happened, the amount if any, who and when.
  - id: tracked_entry
    unless: [manually, automatically, by hand]
    gap: choice
    header: Entered by
    text: How do entries get in?
    why: One needs forms, the other a data source.
    type: checkbox
    options:
      - { label: Entered manually, description: In a form. }
      - { label: Captured automatically, description: From events or devices. }
      - { label: Imported, description: From a file. }
    assumption: What the app can observe is captured, and the rest is entered by hand.
  - id: tracked_view
    unless: [chart, report, dashboard, export]
    gap: outcome
    header: Viewing
    text: How should people see it?
    why: The use decides how it is stored.
    type: checkbox
    options:
      - { label: A history list, description: Newest first., recommended: true }
      - { label: Totals and charts, description: By day or month. }
      - { label: A CSV export, description: For spreadsheets. }
    assumption: Entries are kept and shown as a list, newest first.
  - id: track_past
    header: Old data
    text: Should past data be backfilled, or does the history start now?
    why: Past data may be incomplete.
    assumption: The history starts now.
