id: mcp
terms: [mcp, mcp server, mcp tool, model context protocol]
aims: [add, change]
examples:
  - Expose our app as tools for Claude
  - Let coding assistants query the service
  - Connect the agent to external tool servers
  - Make it callable from Cursor
questions:
  - id: mcp_tools
    gap: outcome
    importance: required
    header: Tools
    text: Which operations should be offered as tools, and are they read-only or may they write data?
    why: A model may call whatever is offered.
    assumption: The main read operations are offered, and none changes data.
  - id: mcp_transport
    unless: [stdio, http, sse, remote]
    gap: choice
    header: Transport
    text: Will the server run locally over stdio, or remotely over HTTP?
    why: A remote server needs hosting and sign-in.
    options:
      - { label: Local stdio, description: Started by the client., recommended: true }
      - { label: Remote HTTP, description: Shared by many. }
      - { label: Both, description: More to test. }
    assumption: The existing transport is used, or else local stdio.
  - id: mcp_auth
    unless: [oauth, bearer, api key]
    gap: choice
    header: Credentials
    text: Should tools authenticate with one shared API key or token, or with each user's own permissions?
    why: It decides whose data a call reaches.
    assumption: Tools act with the credentials of whoever runs them.
