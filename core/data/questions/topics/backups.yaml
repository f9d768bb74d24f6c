id: backups
terms: [backup, back up]
aims: [add]
examples:
  - Take nightly snapshots of the database
  - Never lose data if the server dies
  - Restore to an earlier point in time
  - Keep an offsite copy
questions:
  - id: backup_what
    unless: [database, db, file]
    gap: target
    importance: required
    header: What
    text: "Which data must be recoverable: the database, uploaded files or both?"
    why: Uploads and config are easily forgotten.
    assumption: The main database is backed up.
  - id: backup_loss
    unless: [daily, nightly, hourly, weekly, $figure]
    gap: measure
    importance: required
    header: Data loss
    text: How much recent data could you afford to lose?
    why: It sets how often backups run.
    options:
      - { label: Up to a day, description: A nightly copy., recommended: true }
      - { label: Up to an hour, description: Frequent snapshots. }
      - { label: Almost none, description: Continuous archiving. }
    assumption: Backups run nightly and are kept for 30 days.
  - id: backup_where
    unless: [s3, gcs, bucket]
    gap: choice
    header: Kept in
    text: Where should the copies go, and for how many days?
    why: A copy on the same machine is lost with it.
    options:
      - { label: Local disk, description: Lost with the machine. }
      - { label: Cloud storage, description: Such as S3. }
      - { label: Another server, description: Off-site. }
    assumption: Encrypted copies go to the project's existing backup store, or else object storage, and a restore is tested.
