id: budgeting
terms: [budgeting, expense tracker, personal finance, bookkeeping, expense, budget app]
aims: [add, change]
examples:
  - See where my money goes each month
  - Split bills between flatmates
  - Record income and spending
  - Set savings goals by category
questions:
  - id: budget_entry
    unless: [csv, plaid, manually]
    gap: choice
    importance: required
    header: Entry
    text: Are transactions typed in, imported from statements, or synced from a bank?
    why: Bank sync needs a paid provider.
    options:
      - { label: Typed in, description: No integration., recommended: true }
      - { label: Statement import, description: CSV files. }
      - { label: Bank sync, description: Through a provider. }
    assumption: Transactions are typed in.
  - id: budget_shows
    gap: outcome
    header: Shows
    text: "What should it show: spending by category, budgets with limits, or who owes whom?"
    why: It decides what is recorded.
    assumption: It shows monthly totals by category.
  - id: budget_who
    gap: boundary
    header: Scope
    text: Is it for one person, a household or a business?
    why: Both change the data model.
    assumption: One person uses it, in one currency.
