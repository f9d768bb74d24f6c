id: recognition
terms: [ocr, computer vision, object detection, image recognition, face recognition, tesseract, opencv, text extraction]
aims: [add, change, improve]
examples:
  - Read text from scanned pages
  - Pull the totals out of receipt photos
  - Detect things in a camera feed
  - Extract tables from PDFs
questions:
  - id: ocr_input
    gap: outcome
    importance: required
    header: Input
    text: What comes in, such as scans, photos or live video, and what must be picked out of it?
    why: Input quality and language decide the method.
    assumption: Clear still images or documents are read, one at a time.
  - id: ocr_engine
    unless: [tesseract, opencv, local, locally]
    gap: choice
    header: Runs
    text: Must it run locally, or may files go to a cloud service?
    why: It trades privacy against accuracy.
    options:
      - { label: Locally, description: Private and free., recommended: true }
      - { label: Cloud service, description: Paid for each use. }
    assumption: The project's existing engine is used, or else a local one.
  - id: ocr_unsure
    gap: boundary
    header: When unsure
    text: Should an uncertain result be accepted, dropped or shown to a person to check?
    why: Recognition is sometimes wrong.
    assumption: Uncertain results are flagged for review.
