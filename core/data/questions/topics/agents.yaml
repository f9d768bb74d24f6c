id: agents
terms: [ai agent, llm agent, subagent, sub agent, multi agent, tool calling, function calling, agentic, coding agent]
aims: [add, change, improve]
examples:
  - Let the assistant take actions with tools
  - Orchestrate several autonomous agents
  - Have the LLM plan and carry out tasks
  - Delegate work to specialist subagents
questions:
  - id: agent_actions
    gap: outcome
    importance: required
    header: Actions
    text: Which tasks should the agent carry out, and with which tools, such as files, a shell or the web?
    why: Tools set what it can do and break.
    assumption: The agent gets only the tools that the named task needs.
  - id: agent_approval
    unless: [approval, approve, confirm, autonomous]
    gap: choice
    header: Approval
    text: May the agent act by itself, or must a person approve its changes?
    why: A wrong action may be hard to undo.
    options:
      - { label: Approve changes, description: Reading is free., recommended: true }
      - { label: Approve every step, description: Safest and slowest. }
      - { label: Fully autonomous, description: Needs a sandbox. }
    assumption: The agent reads freely, and asks before changing anything.
  - id: agent_stuck
    unless: [max steps, budget]
    gap: boundary
    header: Stopping
    text: When a run fails or goes on too long, should it retry, stop or hand over to a person?
    why: Unbounded loops cost money.
    assumption: A run stops at a step limit and reports how far it got.
  - id: agent_model
    unless: [openai, gpt, claude, gemini, ollama]
    gap: choice
    header: Model
    text: Which model or provider should it use?
    why: It decides cost and storage.
    assumption: The project's existing model is used, and each run starts fresh.
