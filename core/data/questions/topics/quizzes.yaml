id: quizzes
terms: [quiz, quizzes, flashcard, trivia, exam]
aims: [add, change]
examples:
  - Test students on what they learned
  - Practice vocabulary with spaced repetition
  - Multiple choice questions with a score
  - Grade homework automatically
questions:
  - id: quiz_source
    gap: choice
    importance: required
    header: Source
    text: "Where do the questions come from: a fixed set, an editor for teachers, or AI?"
    why: Authoring can be half the work.
    options:
      - { label: Fixed set, description: In a data file., recommended: true }
      - { label: Editor, description: Written in the app. }
      - { label: Generated, description: Needs checking. }
    assumption: Questions are read from a data file.
  - id: quiz_types
    unless: [multiple choice]
    gap: outcome
    header: Answer types
    text: Are answers multiple choice or free text, and how are they scored?
    why: Free text is hard to mark.
    assumption: Answers are multiple choice, at one point each.
  - id: quiz_tries
    gap: boundary
    header: Attempts
    text: Are there time limits or retakes, and are results saved for each person?
    why: Saved results need accounts.
    assumption: Retakes are unlimited and untimed, with the score shown at the end.
