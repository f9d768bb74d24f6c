id: export
terms: [export, exporting, export button, export option, download button, download their, download as, download my]
aims: [add]
examples:
  - Download the table as CSV
  - Save results to an Excel spreadsheet
  - Let people take their data out
  - Dump everything to a JSON file
questions:
  - id: export_format
    unless: [csv, excel, xlsx, pdf, json, xml, markdown, png]
    gap: choice
    importance: required
    header: Format
    text: Which format should the export have?
    why: It depends on what will open the file.
    type: checkbox
    options:
      - { label: CSV, description: Opens in any spreadsheet., recommended: true }
      - { label: Excel, description: Keeps types and several sheets. }
      - { label: PDF, description: For reading and printing. }
      - { label: JSON, description: For other programs. }
    assumption: The export has the format of any existing ones, or else is CSV in UTF-8.
  - id: export_data
    unless: [column, field]
    gap: outcome
    importance: required
    header: Contents
    text: Which records and fields go into the export?
    why: It may expose data that the screen hides.
    options:
      - { label: The current filtered view, description: What the person sees., recommended: true }
      - { label: Selected rows, description: Ticked first. }
      - { label: Everything, description: Hidden fields too. }
    assumption: The export holds the rows and columns that the person sees, with their filters applied.
  - id: export_size
    unless: [$figure]
    gap: measure
    header: Size
    text: How should the export be delivered?
    why: Large ones need a background job.
    options:
      - { label: Immediate download, description: For small ones., recommended: true }
      - { label: Background job, description: A link is emailed. }
      - { label: On a schedule, description: Sent regularly. }
    assumption: Exports are small enough to download at once.
  - id: symptom
    aims: [fix]
    when: [$symptom]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: "What goes wrong with [{subject}|the export]: no file, a file that won't open, or wrong contents? Paste any error."
    why: Each has a different cause.
    assumption: The agent fixes only an export fault that it can reproduce.
