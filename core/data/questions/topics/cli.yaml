id: cli
terms: [cli, command line, command line tool, subcommand, tui, terminal app, cli flag]
aims: [add, change, improve]
examples:
  - Make a tool I can run from the terminal
  - Add a command with arguments and flags
  - Console utility that lists things
  - Add a dry-run option to the command
questions:
  - id: cli_usage
    unless: [$evidence]
    gap: outcome
    importance: required
    header: Usage
    text: What would a typical call look like, with its subcommands and arguments, and what should it print?
    why: Names are hard to change once scripted.
    assumption: Commands and flags follow the project's conventions, with a help text.
  - id: cli_mode
    unless: [interactive, tui]
    gap: choice
    header: Interaction
    text: Should it be driven by flags alone, ask questions, or be a full-screen interface?
    why: Prompts get in the way of scripts.
    options:
      - { label: Flags only, description: Easy to script., recommended: true }
      - { label: Interactive prompts, description: Guides newcomers. }
      - { label: Full-screen TUI, description: Most work. }
    assumption: It behaves like existing commands, or else takes flags and never prompts.
  - id: cli_output
    unless: [json]
    gap: choice
    header: Output
    text: What should the output be?
    why: Parsed output must stay stable.
    type: checkbox
    options:
      - { label: Plain text, description: For people. }
      - { label: A table, description: In aligned columns. }
      - { label: JSON, description: For other programs. }
    assumption: Output is readable text, and a failure exits non-zero.
  - id: cli_config
    gap: choice
    header: Settings
    text: Do its settings come from flags, a config file or environment variables?
    why: Scripts rely on both.
    assumption: Flags override the environment, and failure exits with 1.
