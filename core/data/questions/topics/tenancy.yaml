id: tenancy
terms: [multi tenant, multi tenancy, multitenancy, tenant isolation, white label]
aims: [add, change]
examples:
  - Serve several companies from one installation
  - Keep each customer's data separate
  - Give every organization its own subdomain
  - Scope all records to a client account
questions:
  - id: tenant_isolation
    unless: [row level, schema per, database per]
    gap: choice
    importance: required
    header: Isolation
    text: How strictly must tenants' data be kept apart?
    why: It is very hard to change later.
    options:
      - { label: Shared tables, description: Tenant id on rows., recommended: true }
      - { label: Schema for each, description: More migrations. }
      - { label: Database for each, description: Strongest and costliest. }
    assumption: Existing isolation is kept, or else tables are shared with a tenant id.
  - id: tenant_users
    unless: [subdomain]
    gap: choice
    header: Membership
    text: Can a person belong to several tenants, and is the tenant picked by subdomain or after sign-in?
    why: It shapes accounts and routing.
    assumption: A person belongs to one tenant, known from their account.
  - id: tenant_existing
    gap: boundary
    header: Old data
    text: Which tenant gets the existing data, and does anything stay shared?
    why: Every record needs an owner.
    assumption: Existing data goes to one default tenant, and nothing is shared.
