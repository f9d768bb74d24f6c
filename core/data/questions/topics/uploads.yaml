id: uploads
terms: [upload, uploading, uploader, attachment]
aims: [add]
examples:
  - Let people attach files
  - Add a profile photo from disk
  - Drag and drop documents
  - Accept images and videos from users
questions:
  - id: upload_files
    unless: [$figure]
    gap: outcome
    importance: required
    header: Files
    text: Which file types may be uploaded, and up to what size?
    why: Large files need a different route to storage.
    type: checkbox
    options:
      - { label: Images, description: With previews., recommended: true }
      - { label: PDFs and documents, description: Offered for download., recommended: true }
      - { label: Video or audio, description: Large files. }
      - { label: Any type, description: Needs virus scanning. }
    assumption: Images and PDFs of up to 10 MB are accepted.
  - id: upload_store
    role: storage
    if_used: skip
    unless: [s3, gcs, disk, cloudinary, bucket, blob]
    gap: choice
    importance: required
    header: Stored in
    text: Where should the files be kept?
    why: Many hosts wipe the local disk on each deploy.
    options:
      - { label: Object storage, description: S3 or compatible., recommended: true }
      - { label: Local disk, description: Fine for a single server. }
      - { label: The database, description: Only for small files. }
    assumption: The project's existing file storage is used, or else an S3-compatible store.
  - id: upload_access
    unless: [public, private]
    gap: boundary
    header: Visible to
    text: Who may see an uploaded file?
    why: Private files need checked or signed links.
    options:
      - { label: Only its owner, description: Private., recommended: true }
      - { label: Their team, description: After signing in. }
      - { label: Anyone with the link, description: Public. }
    assumption: Only the uploader can see a file.
  - id: symptom
    aims: [fix]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: Which file types and sizes fail, and is there an error message, a timeout or a corrupt file?
    why: Each has a different cause.
    assumption: The agent fixes only a fault that it can reproduce, and reports it.
