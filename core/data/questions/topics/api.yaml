id: api
terms: [api, endpoint, rest api, graphql, web server]
aims: [add]
examples:
  - Expose our data to other programs
  - Write a REST backend service
  - CRUD routes for orders
  - Web server that handles GET and POST
questions:
  - id: api_operations
    unless: [$file, crud]
    gap: outcome
    importance: required
    header: Operations
    text: Which data should [{subject}|the API] offer, and with which operations?
    why: They become a contract that is hard to change.
    options:
      - { label: Read-only, description: List and get., recommended: true }
      - { label: Create and update, description: Nothing is deleted. }
      - { label: Full CRUD, description: Deleting too. }
    assumption: The API gives read-only access to the main records.
  - id: api_callers
    unless: [public, internal, partner, c++, library, class]
    gap: choice
    importance: required
    header: Callers
    text: Who will call it, and do they authenticate with an API key or a session?
    why: It decides authentication, limits and versioning.
    options:
      - { label: Our own clients, description: It can change along with them., recommended: true }
      - { label: Other internal services, description: Needs service credentials. }
      - { label: Third parties, description: Needs keys and versions and docs. }
    assumption: Only the project's own clients call the API, with the existing authentication.
  - id: api_style
    unless: [rest, graphql, grpc, endpoint, get, post, c++, library, class, server]
    gap: choice
    header: Style
    text: Which style should it have?
    why: Clients are built around it.
    options:
      - { label: REST, description: JSON over plain HTTP., recommended: true }
      - { label: GraphQL, description: Clients pick their fields. }
      - { label: gRPC, description: Typed calls between services. }
    assumption: The API follows the project's existing style, or else is REST with JSON.
  - id: api_store
    when: [server, service, backend]
    unless: [database, sqlite, postgres]
    gap: choice
    header: Data
    text: Where is its data kept?
    why: It decides the dependencies.
    options:
      - { label: In memory, description: Lost on restart. }
      - { label: SQLite, description: One file. }
      - { label: A database server, description: Such as Postgres. }
    assumption: The project's existing framework and storage are used.
