id: pipelines
terms: [data pipeline, etl, elt, ingestion, data warehouse, airflow, dbt, spark, data processing]
aims: [add, change, improve]
examples:
  - Ingest and transform raw records
  - Load daily feeds into BigQuery
  - Clean and merge datasets from several sources
  - Aggregate events into warehouse tables
questions:
  - id: etl_ends
    gap: outcome
    importance: required
    header: In and out
    text: Where does the data come from and go to, and how much is there?
    why: Sources and volume decide the tools.
    assumption: The project's existing sources and store are used, and the data fits one machine.
  - id: etl_mode
    unless: [streaming, incremental, batch]
    gap: choice
    header: Mode
    text: Should each run reload everything or take only what changed, or is it a continuous stream?
    why: Increments need a way to spot changes.
    options:
      - { label: Full reload, description: Simplest., recommended: true }
      - { label: Incremental, description: Only changes. }
      - { label: Streaming, description: Always running. }
    assumption: It runs like existing pipelines, or else as a full reload that is safe to repeat.
  - id: etl_bad
    gap: choice
    header: Bad records
    text: Should a malformed record stop the run, or be set aside?
    why: Silent drops skew the results.
    assumption: Bad records are set aside and counted, and the run goes on.
