id: database
terms: [database, db, persistence, storage]
aims: [add]
examples:
  - Save records so they survive a restart
  - Connect to Postgres or Supabase
  - Design the SQL tables and schema
  - Persist state in SQLite
questions:
  - id: db_data
    gap: outcome
    importance: required
    header: What to keep
    text: What has to be stored, and how is it looked up?
    why: The queries decide the schema.
    assumption: The data that the app now holds in memory or files is stored.
  - id: db_engine
    role: database
    if_used: skip
    unless: [postgres, postgresql, mysql, sqlite, mongo, mongodb, dynamodb, supabase, firebase, redis, s3,
      local storage]
    gap: choice
    importance: required
    header: Database
    text: Which database should be used?
    why: It is costly to swap later.
    options:
      - { label: PostgreSQL, description: A safe choice for a server., recommended: true }
      - { label: SQLite, description: One file and no server. }
      - { label: MySQL, description: If you already run it. }
      - { label: MongoDB, description: For loosely shaped documents. }
    assumption: The project's existing database is used, or PostgreSQL if there is none.
  - id: db_existing
    header: Old data
    text: Is there existing data to migrate or import, or does it start empty?
    why: It would need an import step.
    assumption: The database starts empty.
