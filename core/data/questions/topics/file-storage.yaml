id: file-storage
terms: [file storage, object storage, blob storage, cloud storage, s3, minio, storage backend]
aims: [add, change]
examples:
  - Keep media in a bucket instead of on disk
  - Serve assets from a CDN
  - Store generated artifacts in the cloud
  - Hand out signed links to stored files
questions:
  - id: blob_backend
    role: storage
    if_used: skip
    unless: [s3, minio, gcs, azure, r2]
    gap: choice
    importance: required
    header: Backend
    text: Should files live on local disk, in S3-compatible storage or in either by config?
    why: Local disk ties you to one server.
    assumption: The project's existing storage is used, or else an S3-compatible store.
  - id: blob_access
    unless: [signed, presigned, public]
    gap: choice
    header: Access
    text: Are files public, or reached only after a permission check?
    why: Public links can't be taken back.
    options:
      - { label: Private, description: Expiring signed links., recommended: true }
      - { label: Public, description: Anyone with the URL. }
    assumption: Files are private, and served by links that expire.
  - id: blob_existing
    gap: boundary
    header: Old files
    text: How big do files get, and must existing ones be moved over?
    why: Large files need streaming and a migration.
    assumption: Files are streamed, and existing ones stay readable where they are.
