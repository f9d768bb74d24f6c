id: sdk
terms: [sdk, client library, reusable library, language binding, api client, api wrapper, callable library]
aims: [add, change]
examples:
  - Turn this project into an importable library
  - Python bindings for the core
  - Typed client for our service
  - Define a public interface other developers can call
questions:
  - id: sdk_surface
    gap: outcome
    importance: required
    header: Public API
    text: Which operations should be public, and what would a typical call look like?
    why: Whatever is public must stay stable.
    assumption: Only the main operations are public, and existing callers keep working.
  - id: sdk_languages
    unless: [python, typescript, javascript, java, rust]
    gap: choice
    header: Languages
    text: Which languages and runtime versions must it support, and is it published as a package?
    why: Each is a package to maintain.
    assumption: It supports the project's own language and versions.
