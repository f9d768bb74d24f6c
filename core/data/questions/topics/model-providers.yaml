id: model-providers
terms: [llm provider, model provider, ai provider, openai, anthropic, ollama, openrouter, gemini, bedrock, local model, model selection]
aims: [add, change]
examples:
  - Support another LLM backend
  - Let users pick which model answers
  - Run against local Llama instead of the cloud
  - Bring your own key for Claude or Mistral
questions:
  - id: llm_choice
    unless: [per user, dropdown, picker]
    gap: choice
    importance: required
    header: Chosen by
    text: Is the model chosen once in config, by each user, or for each request?
    why: It decides the settings and the interface.
    options:
      - { label: In config, description: One for everyone., recommended: true }
      - { label: By each user, description: Needs a picker. }
      - { label: For each request, description: The caller names it. }
    assumption: The model is chosen in config, and the present default stays.
  - id: llm_features
    unless: [streaming, tool calling]
    gap: boundary
    header: Features
    text: Does it need streaming, tool calls or images as well as text?
    why: Providers differ most beyond plain text.
    assumption: The features that the project already uses are supported, or else plain text.
  - id: llm_fallback
    unless: [fallback, fall back]
    gap: choice
    header: Fallback
    text: Does it replace the current provider, or sit alongside it as a fallback?
    why: Falling back changes cost and who sees data.
    assumption: The call fails with a clear error, and no other provider is tried.
