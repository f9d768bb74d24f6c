id: reports
terms: [dashboard, report, reporting, chart, graph, stats, statistics]
aims: [add]
questions:
  - id: report_figures
    unless: [showing, that shows]
    gap: outcome
    importance: required
    header: Figures
    text: Which figures should [{subject}|it] show, and how is each counted?
    why: Two people rarely define "active user" alike.
    assumption: Totals and 30-day trends of the main records are shown.
  - id: report_readers
    unless: [admin, for customers, for managers]
    gap: outcome
    header: For whom
    text: Who looks at it, and what do they decide from it?
    why: It sets the layout, and who may see whose data.
    assumption: Only admins can see the figures.
  - id: report_fresh
    unless: [real time, realtime, live, daily, weekly, monthly]
    gap: choice
    header: Freshness
    text: How fresh must the figures be?
    why: Live figures over large tables are costly.
    options:
      - { label: On each load, description: Simple for modest data., recommended: true }
      - { label: Hourly or daily, description: Computed ahead of time. }
      - { label: Live, description: Updates while it is open. }
    assumption: The figures are computed when the page loads.
