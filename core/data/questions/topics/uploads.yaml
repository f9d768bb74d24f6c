id: uploads
terms: [upload, uploading, uploader, attachment]
aims: [add]
questions:
  - id: upload_files
    unless: [$figure]
    gap: outcome
    importance: required
    header: Files
    text: Which file types may be uploaded, and up to what size?
    why: Large files need a different route to storage.
    assumption: Images and PDFs of up to 10 MB are accepted.
  - id: upload_store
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
    assumption: Files go to S3-compatible storage, set up by environment variables.
  - id: upload_access
    unless: [public, private]
    gap: boundary
    header: Visible to
    text: Who may see an uploaded file?
    why: Private files need checked or signed links.
    assumption: Only the uploader can see a file.
