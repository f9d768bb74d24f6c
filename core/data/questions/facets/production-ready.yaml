id: production-ready
terms: [production ready, ready for production, productionize, production grade, ready for launch, go live, reliable, reliability, robust, resilient, stability, more stable, bulletproof, enterprise grade]
aims: [improve, change, add]
examples:
  - Make this production ready
  - Get the prototype in shape for launch
  - The service needs to be more reliable
  - Make the pipeline robust
  - We go live next week and it feels fragile
  - Turn this hack into something real customers can use
  - It must stay up without babysitting
questions:
  - id: prodready_risk
    gap: outcome
    importance: required
    header: Main risk
    text: "What worries you most: crashes, lost data, security or load?"
    why: The biggest risk should be fixed first.
    assumption: The agent lists the risks, and fixes crashes and data loss first.
  - id: prodready_load
    unless: [$figure]
    gap: measure
    header: Demands
    text: How many concurrent users must it serve, and what uptime is needed?
    why: High availability needs a different design.
    assumption: It serves modest traffic, and brief restarts are acceptable.
  - id: prodready_scope
    gap: boundary
    header: Scope
    text: Is this about error handling and tests in the code, or also deployment, monitoring and backups?
    why: Infrastructure brings costs and needs access.
    assumption: Only code and config change, and infrastructure needs are listed.
