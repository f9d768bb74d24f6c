id: admin
terms: [admin panel, admin page, admin area, admin interface, back office, admin dashboard, admin ui, admin tool, admin section, admin console, add admin, an admin]
aims: [add]
examples:
  - Give staff a place to manage users
  - Internal console for operators
  - Let support look up and edit accounts
  - Superuser back office
questions:
  - id: admin_tasks
    gap: outcome
    importance: required
    header: Tasks
    text: What must admins be able to do?
    why: Each action needs a screen and a permission check.
    type: checkbox
    options:
      - { label: View records, description: With search. }
      - { label: Edit or delete records, description: With an audit log. }
      - { label: Manage users, description: Invite or suspend. }
      - { label: Change settings, description: For everybody. }
    assumption: Admins can list and view users and the main records, but not delete them.
  - id: admin_who
    gap: boundary
    importance: required
    header: Admins
    text: "Who counts as an admin: a single owner, all staff, or several roles with different permissions?"
    why: These pages reach everyone's data.
    assumption: The project's existing admin role is used, or else a flag that can't be set from the app.
  - id: admin_audit
    unless: [audit]
    header: Audit trail
    text: Must admins' actions be recorded?
    why: History can't be added afterwards.
    assumption: Each change by an admin is logged with who and when.
