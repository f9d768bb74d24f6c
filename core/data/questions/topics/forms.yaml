id: forms
terms: [contact form, form builder, application form, registration form, intake form]
aims: [add, change]
examples:
  - Let visitors get in touch from the site
  - Collect applications online
  - A page where people leave their details
  - Gather sign-ups before launch
questions:
  - id: form_fields
    gap: outcome
    importance: required
    header: Fields
    text: Which fields does the form have, and which are required?
    why: They set validation and storage.
    assumption: It asks for a name, an email and an optional message.
  - id: form_dest
    gap: choice
    header: Goes to
    text: "Where do submissions go: a database, an email inbox or another tool?"
    why: Someone has to see them.
    options:
      - { label: Database, description: Listed for staff., recommended: true }
      - { label: Email, description: Sent to an inbox. }
      - { label: Another tool, description: A spreadsheet or CRM. }
    assumption: Submissions are saved in the project's store.
  - id: form_who
    gap: boundary
    header: Access
    text: Is the form public, needing spam protection, or only for signed-in users?
    why: Bots find public forms.
    assumption: It is public, with basic spam protection.
