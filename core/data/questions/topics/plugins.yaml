id: plugins
terms: [plugin system, plugin api, plugin architecture, extension system, hook system, extension point, pluggable, extensible, modding]
aims: [add, change]
examples:
  - Let others extend the app with add-ons
  - Load third-party modules at runtime
  - Run user scripts on lifecycle hooks
  - Support community mods
questions:
  - id: plugin_points
    gap: outcome
    importance: required
    header: Can do
    text: What should a plugin be able to add or change?
    why: Every extension point becomes a public contract.
    type: checkbox
    options:
      - { label: Commands, description: New actions. }
      - { label: Lifecycle hooks, description: Observe or block events. }
      - { label: UI, description: Panels and menus. }
      - { label: Providers, description: Swappable backends. }
    assumption: Only the hooks that one example plugin needs are exposed.
  - id: plugin_trust
    unless: [sandbox, sandboxed, trusted]
    gap: choice
    header: Trust
    text: Are plugins trusted code, or must they be sandboxed?
    why: Isolation shapes the whole design.
    options:
      - { label: Trusted, description: Run in the process., recommended: true }
      - { label: Separate process, description: Crashes are contained. }
      - { label: Sandboxed, description: For strangers' code. }
    assumption: Plugins are trusted, and run only when enabled.
  - id: plugin_loading
    unless: [marketplace, folder]
    gap: choice
    header: Loading
    text: How are plugins installed?
    why: It decides discovery and versioning.
    options:
      - { label: Listed in config, description: By name. }
      - { label: Dropped in a directory, description: Found at startup. }
      - { label: Packages from a registry, description: Found by entry point. }
    assumption: Plugins are listed in config and loaded at startup.
  - id: plugin_failure
    gap: choice
    header: On failure
    text: Can a plugin block or modify an action, and what happens if it fails or times out?
    why: One bad plugin could stop everything.
    assumption: A failing plugin is skipped with a warning.
