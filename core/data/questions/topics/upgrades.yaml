id: upgrades
terms: [dependencies, dependency, deps, package, libraries, upgrade, bump]
aims: [change, tidy]
examples:
  - Bump everything to the latest version
  - Update outdated npm modules
  - Move to the newest framework release
  - Get off the deprecated runtime
questions:
  - id: upgrade_which
    when: [dependencies, deps, packages, libraries, everything]
    unless: [all, $file]
    gap: target
    importance: required
    header: Packages
    text: Which packages should change, and what prompted it?
    why: A security fix needs far less change than catching up on everything.
    assumption: All direct dependencies are looked at.
  - id: upgrade_reach
    when: [upgrade, update, bump]
    unless: [major, minor, patch, latest]
    gap: boundary
    importance: required
    header: How far
    text: Which versions are acceptable?
    why: Major versions usually need code changes.
    options:
      - { label: Compatible versions, description: Minor and patch releases., recommended: true }
      - { label: Latest versions, description: Adapt the code to breaking changes. }
      - { label: Security fixes only, description: The smallest change. }
    assumption: Only compatible versions are taken, and major ones are listed.
  - id: upgrade_runtime
    when: [upgrade, update, bump]
    header: Must support
    text: Which older runtimes or platforms must stay supported, and are breaking changes acceptable?
    why: New releases often drop old ones.
    assumption: The supported runtime versions stay as they are.
