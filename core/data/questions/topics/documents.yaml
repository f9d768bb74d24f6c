id: documents
terms: [pdf generation, generate pdf, pdf report, pdf export, docx, word document, printable, latex, printing, print support, print view]
aims: [add, change]
examples:
  - Produce a PDF from a template
  - Make a print-ready version
  - Fill in a contract with customer details
  - Render certificates as Word files
questions:
  - id: pdf_layout
    gap: outcome
    importance: required
    header: Layout
    text: What goes in the document, and is there a template or sample to match?
    why: Exact layouts take most of the time.
    assumption: It holds what the screen shows, in a plain layout with page numbers.
  - id: pdf_format
    unless: [pdf, docx]
    gap: choice
    header: Format
    text: Should it be a fixed PDF, an editable Word file or a page to print?
    why: Each needs different tools.
    options:
      - { label: PDF, description: Fixed layout., recommended: true }
      - { label: Word, description: Editable. }
      - { label: Printable page, description: Needs no library. }
    assumption: The project's existing document format is used, or else PDF.
  - id: pdf_delivery
    unless: [download, email]
    gap: choice
    header: Delivery
    text: Is it downloaded on demand, or also stored, emailed or made in bulk?
    why: Those need a server and storage.
    assumption: Each document is made on demand, and not stored.
