id: portfolio
terms: [portfolio site, portfolio website, personal website, personal site, online resume]
aims: [add]
examples:
  - Show off my work to employers
  - A site for my photography
  - Put my CV and projects online
  - Showcase case studies to win clients
questions:
  - id: folio_content
    gap: outcome
    importance: required
    header: Content
    text: "What work should it show, and which sections: projects, about, CV or contact?"
    why: The work shapes the layout.
    assumption: It has projects, about and contact sections, with marked placeholders.
  - id: folio_look
    gap: choice
    header: Look
    text: What style do you want, and is there a site you like?
    why: Taste is hard to guess.
    assumption: The design is minimal and responsive.
