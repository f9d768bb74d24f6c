id: reports
terms: [dashboard, report, reporting, chart, stats, statistics]
aims: [add]
examples:
  - Show sales figures over time
  - Plot a monthly summary
  - Overview page with KPIs
  - Visualize totals and trends
questions:
  - id: report_figures
    unless: [showing, that shows]
    gap: outcome
    importance: required
    header: Figures
    text: Which figures should [{subject}|it] show, over what date range, and broken down by what?
    why: Two people rarely define "active user" alike.
    assumption: Totals and 30-day trends of the main records are shown.
  - id: report_readers
    unless: [admin, for customers, for managers]
    gap: outcome
    header: For whom
    text: Who is it for, and do they need charts, tables or an export?
    why: It sets the layout, and who may see whose data.
    type: checkbox
    options:
      - { label: Admins, description: See everything., recommended: true }
      - { label: Managers, description: See their team. }
      - { label: Customers, description: See their own data. }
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
  - id: report_source
    unless: [csv, excel, database, api]
    gap: choice
    header: Source
    text: Where does the data come from?
    why: Trends need stored history.
    type: checkbox
    options:
      - { label: The existing database, description: Queried directly., recommended: true }
      - { label: An outside API, description: Needs credentials. }
      - { label: Uploaded files, description: Such as spreadsheets. }
    assumption: It is read from the existing database.
