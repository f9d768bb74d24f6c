id: import
terms: [import, importer, importing, bulk upload]
aims: [add]
questions:
  - id: import_source
    unless: [csv, excel, xlsx, json, xml]
    gap: choice
    importance: required
    header: Source
    text: Where does the data come from, and in what format? A sample is best.
    why: The parser is built around real files.
    assumption: Data comes as a CSV file with a header row.
  - id: import_existing
    unless: [overwrite, duplicate, upsert]
    gap: outcome
    importance: required
    header: Duplicates
    text: What should happen to records that already exist?
    why: A wrong rule overwrites or doubles data.
    options:
      - { label: Skip them, description: Nothing is overwritten., recommended: true }
      - { label: Update them, description: The file wins. }
      - { label: Stop the import, description: Someone resolves it first. }
    assumption: Existing records are left alone and reported.
  - id: import_errors
    unless: [invalid]
    gap: outcome
    header: Bad rows
    text: What if some rows are invalid?
    why: A half-finished import is hard to undo.
    options:
      - { label: Refuse the file, description: List every fault and import nothing., recommended: true }
      - { label: Import the rest, description: Report the rows left out. }
    assumption: A file with invalid rows is refused whole, with a list of the faults.
