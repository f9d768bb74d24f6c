id: conforming
terms: [protocol, compliant, compliance with, conform, rfc, standard, interoperability, interoperable, codec]
aims: [add, change]
examples:
  - Implement the wire protocol
  - Follow the official specification
  - Speak the same format as their client
  - Bring it in line with version 3 of the standard
questions:
  - id: conform_extent
    gap: boundary
    importance: required
    header: Extent
    text: Which version is needed, and the full specification or a subset?
    why: Whole specifications are large.
    assumption: The subset that the request needs is built.
  - id: conform_build
    gap: choice
    header: Built on
    text: Should it use an existing library or SDK, or be written from scratch?
    why: A library is quicker but adds a dependency.
    assumption: A maintained library is used where one exists.
  - id: conform_strict
    gap: choice
    header: On failure
    text: Should invalid or legacy input be rejected strictly, or accepted with a warning?
    why: Strictness can break existing users.
    assumption: What works today keeps working, with a warning.
