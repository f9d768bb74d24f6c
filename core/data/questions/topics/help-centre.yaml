id: help-centre
terms: [faq, help center, help centre, knowledge base, help page, self service help]
aims: [add, change, improve]
examples:
  - Let customers find answers themselves
  - People keep asking us the same questions
  - Searchable how-to articles
  - An internal wiki for staff
questions:
  - id: faq_topics
    gap: outcome
    importance: required
    header: Topics
    text: Which questions come up most, and do written answers already exist?
    why: The content is most of the work.
    assumption: The main tasks get draft answers, marked for review.
  - id: faq_edit
    gap: choice
    header: Edited in
    text: Who keeps the articles up to date, and in files or an editor?
    why: An editor needs admin screens.
    assumption: Articles are Markdown files in the repository.
  - id: faq_place
    gap: choice
    header: Shown in
    text: Is help a public searchable site, or shown inside the app where people get stuck?
    why: It decides who finds it.
    assumption: Help is a public page, linked from the app.
