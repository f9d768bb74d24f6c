id: charts
terms: [data visualization, data visualisation, bar chart, line chart, pie chart, heatmap, histogram, scatter plot]
aims: [add, change]
examples:
  - Visualise these numbers
  - Draw the trend over time
  - Compare categories in a picture
  - Plot results from a spreadsheet
questions:
  - id: chart_data
    gap: outcome
    importance: required
    header: Data
    text: Which values should be plotted, over what period, and grouped by what?
    why: The comparison picks the chart.
    assumption: The main figure is plotted over all available dates.
  - id: chart_kind
    unless: [bar, line, pie, heatmap, histogram, scatter]
    gap: choice
    header: Chart type
    text: "Which kind of chart: line, bar, pie or something else?"
    why: Each answers a different question.
    assumption: Lines show trends, and bars compare categories.
  - id: chart_use
    unless: [interactive, static, png]
    gap: choice
    header: Interaction
    text: Is it a static image, or interactive with tooltips, zoom and filters?
    why: It decides the library.
    assumption: The project's chart library is used, with its default interaction.
