id: converted
terms: [convert, converter, conversion of, transform, parse, serialize, file format]
aims: [add, change]
examples:
  - Convert these files to Markdown
  - Turn XML into JSON
  - Extract the tables from a PDF
  - Read and write another format
  - Map the fields of one schema to another
questions:
  - id: convert_shape
    gap: outcome
    importance: required
    header: In and out
    text: Which formats go in and come out, such as JSON, CSV or Markdown? A sample is best.
    why: A sample settles most details.
    assumption: The common form of each format is handled.
  - id: convert_fidelity
    unless: [chart, dataframe, typescript]
    gap: boundary
    header: Preserved
    text: What must be preserved?
    why: Full fidelity is most of the work.
    type: checkbox
    options:
      - { label: Nested structure, description: "Headings, lists and tables.", recommended: true }
      - { label: Formatting, description: Fonts and layout. }
      - { label: Embedded images, description: Copied along. }
      - { label: Metadata, description: Authors and dates. }
    assumption: Content and structure are kept, and styling is not.
  - id: convert_bad
    gap: choice
    header: On failure
    text: What should happen to unsupported or malformed parts?
    why: Skipping can hide lost data.
    options:
      - { label: Raise an error, description: Nothing is written., recommended: true }
      - { label: Skip with a warning, description: The rest is converted. }
      - { label: Keep as a placeholder, description: To mend by hand. }
    assumption: They raise a clear error.
