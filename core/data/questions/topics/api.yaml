id: api
terms: [api, endpoint, rest api, graphql]
aims: [add]
questions:
  - id: api_operations
    unless: [$file, crud]
    gap: outcome
    importance: required
    header: Operations
    text: Which data and operations should [{subject}|the API] offer?
    why: They become a contract that is hard to change.
    assumption: The API gives read-only access to the main records.
  - id: api_callers
    unless: [public, internal, partner]
    gap: choice
    importance: required
    header: Callers
    text: Who will call it?
    why: It decides authentication, limits and versioning.
    options:
      - { label: Our own clients, description: It can change along with them., recommended: true }
      - { label: Other internal services, description: Needs service credentials. }
      - { label: Third parties, description: Needs keys and versions and docs. }
    assumption: Only the project's own clients call the API, with the existing authentication.
  - id: api_style
    unless: [rest, graphql, grpc, endpoint]
    gap: choice
    header: Style
    text: Which style should it have?
    why: Clients are built around it.
    options:
      - { label: REST, description: JSON over plain HTTP., recommended: true }
      - { label: GraphQL, description: Clients pick their fields. }
      - { label: gRPC, description: Typed calls between services. }
    assumption: The API is REST with JSON.
