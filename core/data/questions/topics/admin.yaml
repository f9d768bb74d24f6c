id: admin
terms: [admin, admin panel, admin page, admin area, admin interface, back office]
aims: [add]
questions:
  - id: admin_tasks
    gap: outcome
    importance: required
    header: Tasks
    text: What must admins be able to see and do?
    why: Each action needs a screen and a permission check.
    assumption: Admins can list and view users and the main records, but not delete them.
  - id: admin_who
    gap: boundary
    importance: required
    header: Admins
    text: Who counts as an admin, and how do they become one?
    why: These pages reach everyone's data.
    assumption: Admins are marked by a flag that can't be set from the app.
  - id: admin_audit
    unless: [audit]
    header: Audit trail
    text: Must admins' actions be recorded?
    why: History can't be added afterwards.
    assumption: Each change by an admin is logged with who and when.
