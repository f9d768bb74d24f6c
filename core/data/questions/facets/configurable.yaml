id: configurable
terms: [configurable, customizable, customisable, customize, customise, adjustable, hardcoded, hard coded, setting to, setting for, override, opt in, config file, environment variable, env var, config option, new setting]
aims: [add, change, improve, tidy]
examples:
  - Make the timeout configurable
  - Stop hardcoding the tax rate
  - Add an option to turn off sounds
  - Let each team choose its own working hours
  - Allow overriding the default path
  - Customers want to customise the labels
  - Expose these constants as parameters
  - Read the settings from a YAML or TOML file
questions:
  - id: configurable_values
    unless: [default]
    gap: outcome
    importance: required
    header: Values
    text: Which values should be adjustable, and what should the defaults be?
    why: A new default changes things for everyone.
    assumption: Only the named values are adjustable, and they default to today's behaviour.
  - id: configurable_where
    unless: [config file, env, environment variable, flag, settings page, parameter, argument]
    gap: choice
    header: Set where
    text: Where is it set?
    why: A screen needs storage and validation.
    options:
      - { label: Config file, description: Kept with the project., recommended: true }
      - { label: Environment variable, description: Set for each deployment. }
      - { label: Flag or argument, description: Set for each call. }
      - { label: Settings screen, description: Changed while running. }
    assumption: It is set where the project's other settings are, or else in a config file.
  - id: configurable_level
    unless: [per user, each user, each team, per project, global, globally]
    gap: choice
    header: Applies to
    text: Is it one global setting, or can each project, user or call override it?
    why: Several levels need an order of precedence.
    assumption: One value applies to the whole installation.
