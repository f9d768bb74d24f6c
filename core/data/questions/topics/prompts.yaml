id: prompts
terms: [system prompt, prompt template, prompt engineering, llm prompt, hallucination, agent instruction, agent skill]
aims: [add, change, improve, fix]
examples:
  - Steer the model to give better answers
  - The assistant ignores its instructions
  - Stop the LLM making things up
  - Rewrite the skill that guides the agent
questions:
  - id: prompt_example
    unless: [$evidence]
    gap: outcome
    importance: required
    header: Example
    text: Can you give one input, and what the model should and shouldn't say to it?
    why: An example defines a good answer.
    assumption: The agent collects sample outputs first, and compares them after the change.
  - id: prompt_output
    unless: [json, schema, markdown]
    gap: choice
    header: Output
    text: Is the model's output read by people, or parsed by code in a fixed format such as JSON?
    why: Parsed output needs a schema and checks.
    assumption: The output keeps its present format, or else is plain text.
  - id: prompt_reach
    gap: boundary
    header: May change
    text: May only the prompt's wording change, or also the model and the code around it?
    why: Wording alone can't fix everything.
    options:
      - { label: Wording only, description: Cheapest to undo., recommended: true }
      - { label: Context and code too, description: Adds data and checks. }
      - { label: The model too, description: May cost more. }
    assumption: Only the wording changes.
