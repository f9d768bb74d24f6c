id: support-for
terms: [support for, add support, should support, compatible with, compatibility with, work with, work on, run on, also accept, support of, support new]
aims: [add, change]
examples:
  - Add support for ARM
  - Make it work with MySQL too
  - We should also accept YAML input
  - Get this running on Windows
  - Compatibility with the newest Python
  - Handle WebP as well as PNG
  - Allow another provider besides the current one
  - Support this protocol, format or platform as well
questions:
  - id: supportfor_extent
    gap: boundary
    importance: required
    header: How complete
    text: How complete must it be at first?
    why: Full support is often far more work.
    options:
      - { label: The common cases, description: Others give an error., recommended: true }
      - { label: A subset with a fallback, description: Others work as today. }
      - { label: Read-only, description: Writing comes later. }
      - { label: Full feature parity, description: Takes longest. }
    assumption: The common cases work, and the rest fail with a clear error.
  - id: supportfor_versions
    unless: [version, latest, newest]
    gap: boundary
    header: Versions
    text: Which versions or variants have to be covered?
    why: Each one needs its own handling.
    assumption: The current stable version is covered, and what works today keeps working.
  - id: supportfor_select
    unless: [detect, flag, setting, config]
    gap: choice
    header: Turned on by
    text: Should it be on automatically, or opt-in through a config setting or flag?
    why: Detection can change behaviour for existing users.
    options:
      - { label: A setting, description: Today's defaults stay., recommended: true }
      - { label: Automatically, description: Detected when it applies. }
    assumption: It is turned on by a setting, and the defaults stay.
  - id: supportfor_auth
    when: [platform, provider, service, cloud, server, database, api]
    unless: [token, key, oauth]
    gap: choice
    header: Credentials
    text: "How are credentials supplied, if it needs any: an API key or token in config, or a login?"
    why: Secrets need a safe place.
    assumption: They are read from the environment.
