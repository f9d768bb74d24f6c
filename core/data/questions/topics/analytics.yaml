id: analytics
terms: [analytics, telemetry, event tracking, usage tracking, user tracking, page view]
aims: [add]
examples:
  - Find out which features people use
  - Record clicks and page views
  - Measure the conversion funnel
  - Send usage events to PostHog
questions:
  - id: track_goal
    gap: outcome
    importance: required
    header: To learn
    text: Which events should be recorded, such as page views, clicks, sign-ups or purchases, and to answer what?
    why: They decide which events are worth recording.
    assumption: Page views and the main action of the product are recorded.
  - id: track_tool
    role: analytics
    if_used: skip
    unless: [google, ga4, posthog, plausible, mixpanel, amplitude, segment]
    gap: choice
    header: Tool
    text: Where should the events go?
    why: It decides who holds your users' data.
    options:
      - { label: Our own database, description: No third party., recommended: true }
      - { label: PostHog, description: Funnels and retention. }
      - { label: Google Analytics, description: Traffic and campaigns. }
    assumption: Events go to the project's existing analytics tool, or else its own database.
  - id: track_consent
    unless: [consent, gdpr, anonymous]
    gap: boundary
    header: Consent
    text: May events be tied to a person, with their consent, or must they be anonymous?
    why: That usually needs their consent.
    assumption: Events are anonymous and set no cookies.
