id: connected
terms: [integrate, integration, connect with, connector, hook up, sync with, sync to, link to their, wire up, pull from, push to, integrate with, hook it up, jira, salesforce, hubspot, zapier, notion, quickbooks, xero, shopify, google drive, google sheet, external api, third party]
aims: [add, change]
examples:
  - Integrate with Salesforce
  - Connect the shop to our accounting software
  - Hook this up to Slack
  - Keep our contacts in sync with HubSpot
  - Pull the orders in from Shopify
  - Let people link their Strava
  - Make the two systems talk to each other
questions:
  - id: connect_data
    gap: outcome
    importance: required
    header: What flows
    text: Which data should pass between the two, and in which direction?
    why: Two-way sync needs rules for conflicts.
    options:
      - { label: One-way import, description: We only read. }
      - { label: One-way push, description: We only send. }
      - { label: Two-way sync, description: Conflicts need a rule. }
    assumption: Only the named data moves, in one direction.
  - id: connect_account
    unless: [oauth, api key, their own, service account]
    gap: choice
    header: Account
    text: Does each user connect their own account through OAuth, or is there one shared API key?
    why: Personal accounts need OAuth and stored tokens.
    options:
      - { label: One shared key, description: Set by an admin., recommended: true }
      - { label: Each user's account, description: Connected through OAuth. }
    assumption: One shared credential is read from the environment.
  - id: connect_timing
    unless: [real time, realtime, webhook, daily, nightly, hourly, on demand]
    gap: choice
    header: Timing
    text: When should data sync?
    why: Instant updates need webhooks or polling.
    options:
      - { label: Manually, description: On demand., recommended: true }
      - { label: On a schedule, description: By polling. }
      - { label: In real time, description: Through webhooks. }
    assumption: Data moves on demand, and failures are reported.
  - id: connect_failure
    gap: choice
    header: On failure
    text: If the two sides conflict, which one wins?
    why: Silent failures let the two drift apart.
    options:
      - { label: Flag it for review, description: Nothing is overwritten., recommended: true }
      - { label: The latest change, description: By timestamp. }
      - { label: Our side, description: Theirs is overwritten. }
      - { label: Their side, description: Ours is overwritten. }
    assumption: It retries, reports the error, and overwrites nothing.
