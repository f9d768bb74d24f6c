id: modules
terms: [monorepo, microservice, modularize, modularise, monolith, decouple, dependency injection, circular dependency]
aims: [add, change, improve, tidy]
examples:
  - Split this huge file into modules
  - Extract shared code into its own package
  - Break the backend into separate services
  - Reorganize the folder structure into layers
questions:
  - id: split_seams
    gap: target
    importance: required
    header: Parts
    text: "Which parts should be separated, and along what lines: by feature or by layer?"
    why: The boundaries are the design.
    assumption: The largest tangled part is split by feature.
  - id: split_depth
    unless: [microservice, package, repo]
    gap: choice
    header: How far
    text: Should the parts become modules, separate packages or separately deployed services?
    why: Each step adds build and running costs.
    options:
      - { label: Modules, description: Same package., recommended: true }
      - { label: Packages, description: Same repository. }
      - { label: Services, description: Deployed apart. }
    assumption: The parts become modules in the same package.
  - id: split_compat
    gap: boundary
    header: Old imports
    text: Must existing import paths and public APIs stay backward compatible?
    why: Outside callers would break.
    options:
      - { label: Keep them working, description: Through re-exports., recommended: true }
      - { label: Deprecate first, description: Removed later. }
      - { label: Breaking is fine, description: Callers are updated. }
    assumption: Public interfaces and behaviour stay as they are.
