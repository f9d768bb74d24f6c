id: releases
terms: [release process, release workflow, packaging, installer, semantic versioning, semver, homebrew, pypi, npm publish, auto update]
aims: [add, change, improve]
examples:
  - Publish the package to a registry
  - Ship prebuilt binaries for each platform
  - Automate version bumps and tags
  - Make it installable with one command
questions:
  - id: release_channel
    unless: [pypi, npm, homebrew, app store]
    gap: choice
    importance: required
    header: Channel
    text: "Where should people get it from: a package registry, downloadable binaries or an app store?"
    why: Each has its own format and accounts.
    assumption: The existing channel is used, or else the language's usual registry, and nothing is published yet.
  - id: release_trigger
    unless: [tag, nightly]
    gap: choice
    header: Trigger
    text: What should start a release and set its version?
    why: Published versions can't be taken back.
    options:
      - { label: A version tag, description: You pick the number., recommended: true }
      - { label: Every merge, description: Numbered from commits. }
      - { label: A manual run, description: On demand. }
    assumption: Releases start as they do now, or else from a version tag.
  - id: release_targets
    unless: [windows, macos, linux]
    gap: boundary
    header: Platforms
    text: Which of Linux, macOS and Windows need builds?
    why: Signing needs certificates.
    assumption: Builds cover the platforms supported today, with no new signing.
