id: ai
terms: [ai, llm, chatbot, gpt, ai assistant, ai chat]
aims: [add]
examples:
  - Summarize notes with a language model
  - Let people ask questions of an assistant
  - Generate draft replies automatically
  - Smart suggestions powered by GPT
questions:
  - id: ai_task
    gap: outcome
    importance: required
    header: Task
    text: What should the model do? An example of a good answer helps.
    why: An example is both the specification and the first test.
    type: checkbox
    options:
      - { label: Answer questions, description: In a chat., recommended: true }
      - { label: Summarise, description: Shortens long text. }
      - { label: Draft text, description: A person edits it. }
      - { label: Take actions, description: Calls tools. }
    assumption: The model answers questions about the app's content, and takes no actions.
  - id: ai_data
    unless: [local, self hosted, openai, anthropic, claude, gemini, gpt, ollama]
    gap: boundary
    importance: required
    header: Data
    text: May users' data be sent to an outside provider such as OpenAI, or must the model run locally?
    why: If not, a model has to be hosted.
    options:
      - { label: Only what they type, description: No stored data leaves., recommended: true }
      - { label: Stored data too, description: Allows answers from their records. }
      - { label: Nothing may leave, description: Needs a self-hosted model. }
    assumption: Only what a person types into the feature is sent to the model.
  - id: ai_budget
    unless: [$figure]
    gap: measure
    header: Budget
    text: What may it cost in tokens, and should answers be streamed?
    why: They decide the size of the model.
    assumption: The project's existing model is used, or else a small one, with a daily cap for each user.
  - id: ai_context
    gap: outcome
    header: Knowledge
    text: What should the model draw on?
    why: Each source needs storing and retrieving.
    type: checkbox
    options:
      - { label: Conversation history, description: Earlier messages., recommended: true }
      - { label: Your documents, description: Found by retrieval. }
      - { label: The current page, description: What is on screen. }
    assumption: It sees only the current conversation.
