id: ai
terms: [ai, llm, chatbot, gpt, ai assistant, ai chat]
aims: [add]
questions:
  - id: ai_task
    gap: outcome
    importance: required
    header: Task
    text: What should the model do for people? Give one input and a good answer to it.
    why: An example is both the specification and the first test.
    assumption: The model answers questions about the app's content, and takes no actions.
  - id: ai_data
    unless: [local, self hosted, openai, anthropic, claude, gemini, gpt, ollama]
    gap: boundary
    importance: required
    header: Data
    text: May users' data be sent to an outside provider?
    why: If not, a model has to be hosted.
    options:
      - { label: Only what they type, description: No stored data leaves., recommended: true }
      - { label: Stored data too, description: Allows answers from their records. }
      - { label: Nothing may leave, description: Needs a self-hosted model. }
    assumption: Only what a person types into the feature is sent to a hosted model.
  - id: ai_budget
    unless: [$figure]
    gap: measure
    header: Budget
    text: What may it cost, and how long may an answer take?
    why: They decide the size of the model.
    assumption: A small model is used, with a daily cap for each user.
