id: import
terms: [import, importer, importing, bulk upload]
aims: [add]
examples:
  - Load contacts from a CSV
  - Bring in data from another tool
  - Read records from an Excel spreadsheet
  - Bulk create from a file
questions:
  - id: import_source
    unless: [csv, excel, xlsx, json, xml]
    gap: choice
    importance: required
    header: Source
    text: What format is the data in, such as CSV, Excel or JSON? A sample is best.
    why: The parser is built around real files.
    assumption: Data comes in the format that the project already imports, or else as CSV with a header row.
  - id: import_existing
    unless: [overwrite, duplicate, upsert]
    gap: outcome
    importance: required
    header: Duplicates
    text: Should duplicates of existing records be skipped, merged or overwritten?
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
  - id: import_trigger
    gap: choice
    header: Trigger
    text: Is it a one-off, a manual upload with a preview, or run automatically on a schedule?
    why: Repeated runs must not duplicate.
    assumption: It is started by hand and is safe to repeat.
