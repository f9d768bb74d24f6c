id: document
aims: [document]
questions:
  - id: target
    unless: [$subject, $file, $reference, $detail]
    gap: target
    importance: required
    header: Subject
    text: Which feature or part should the docs cover?
    why: Documenting everything buries what readers need.
    assumption: The docs cover setup and the most common use.
  - id: outcome
    when: [update, improve, better, outdated, rewrite, clean up]
    unless: [$reference]
    gap: outcome
    importance: required
    header: What's wrong
    text: What is missing, wrong or out of date[ in {subject}]?
    why: It tells a correction from a rewrite.
    assumption: The agent corrects what no longer matches the code.
  - id: docs_readers
    unless: [for users, for developers, contributor, beginner, new users, onboarding, $reference]
    gap: outcome
    header: Readers
    text: Who will read it?
    why: It sets the depth, and what can be taken as known.
    options:
      - { label: New developers, description: They need to set up and find their way., recommended: true }
      - { label: End users, description: They need to get tasks done. }
      - { label: API consumers, description: They need a reference with examples. }
      - { label: Operators, description: They need to deploy and troubleshoot. }
    assumption: The readers are developers who are new to the project.
  - id: docs_depth
    unless: [$reference, readme, docstring, comment, changelog, tutorial, reference, typo, comments]
    gap: outcome
    header: Depth
    text: What form should it take?
    why: They differ tenfold in length.
    options:
      - { label: A short overview, description: With one example., recommended: true }
      - { label: A step-by-step tutorial, description: For a first use. }
      - { label: A full reference, description: Every option. }
      - { label: Inline comments, description: Docstrings in the code. }
    assumption: It is a short overview with one example.
  - id: docs_form
    unless: [$reference, readme, docstring, comment, changelog, wiki, jsdoc, javadoc, $file, update]
    gap: choice
    header: Where
    text: Where should it go?
    why: Docs that sit in the wrong place aren't found.
    options:
      - { label: README, description: Short and seen first. }
      - { label: Docs folder, description: A page of its own. }
      - { label: Code comments, description: Beside what they describe. }
    assumption: The text goes where the project keeps similar docs.
  - id: acceptance
    unless: [$reference]
    header: Done when
    text: What should a reader be able to do afterwards?
    why: The answer becomes the acceptance criteria.
    assumption: Every command and example in the docs works as written.
