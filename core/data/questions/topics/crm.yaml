id: crm
terms: [crm, sales pipeline, lead management, lead scoring, contact management]
aims: [add, change]
examples:
  - Keep track of clients and deals
  - Know which prospects to follow up
  - One place for customer notes and calls
  - Assign new leads to sales reps
questions:
  - id: crm_records
    gap: outcome
    importance: required
    header: Records
    text: Are contacts, companies or deals tracked, and through which stages?
    why: It sets the data model.
    assumption: Contacts have notes and a stage of new, contacted, won or lost.
  - id: crm_source
    unless: [hubspot, salesforce]
    gap: choice
    header: Source
    text: "Where do contacts come from: manual entry, web forms, or a tool such as HubSpot?"
    why: Several sources create duplicates.
    assumption: Contacts are entered by hand, and matched by email.
  - id: crm_access
    gap: boundary
    header: Access
    text: Does everyone see every contact, or only those assigned to them?
    why: Ownership limits every list.
    assumption: All staff see every contact, and each has an owner.
