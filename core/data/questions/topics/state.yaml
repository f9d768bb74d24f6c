id: state
terms: [state management, redux, zustand, pinia, global state, prop drilling, state store]
aims: [add, change, improve, tidy]
examples:
  - Share data between components
  - Keep the UI in one central store
  - Screens get out of step with each other
  - Stop passing props through every layer
questions:
  - id: state_which
    gap: target
    importance: required
    header: State
    text: "Which state is the trouble: server data, form input or UI state shared between screens?"
    why: Each suits a different tool.
    assumption: Only state that several components share is moved.
  - id: state_library
    role: state
    if_used: skip
    unless: [redux, zustand, pinia, mobx, context]
    gap: choice
    header: Library
    text: Should it use the framework's own tools, or a library such as Redux or Zustand?
    why: It touches most components.
    assumption: The project's existing store is used, or else the framework's own tools.
