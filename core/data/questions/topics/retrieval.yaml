id: retrieval
terms: [rag, embedding, vector search, vector database, vector store, semantic search, retrieval augmented]
aims: [add, change, improve]
examples:
  - Answer questions from our own documents
  - Chat with my PDFs and cite sources
  - Find similar texts by meaning
  - Chunk and index a knowledge base for the LLM
questions:
  - id: rag_sources
    gap: outcome
    importance: required
    header: Sources
    text: Which documents should be indexed, and are they re-indexed when they change?
    why: It decides chunking and re-indexing.
    assumption: Documents that the project already holds are indexed, and again when they change.
  - id: rag_result
    unless: [citation, cite]
    gap: choice
    header: Result
    text: Should a query return matching passages, or a written answer that cites them?
    why: Written answers cost a model call.
    options:
      - { label: Ranked passages, description: With their sources., recommended: true }
      - { label: Answer with citations, description: Written by a model. }
    assumption: A query returns ranked passages with their sources.
  - id: rag_stack
    unless: [local, locally, openai, ollama]
    gap: choice
    header: Embeddings
    text: Should embeddings be computed locally or by a hosted API, and stored where?
    why: Changing later means indexing everything again.
    assumption: The project's existing embedding model and store are used, or else local ones.
