id: seo
terms: [seo, sitemap, meta tag, open graph, search engine optimization, structured data]
aims: [add, change, improve]
examples:
  - Rank higher on Google
  - Get more organic traffic
  - Our pages are not being indexed
  - Links should show a preview when shared
questions:
  - id: seo_pages
    gap: target
    importance: required
    header: Pages
    text: Which pages should be found, and for which search terms?
    why: Effort goes where traffic matters.
    assumption: All public pages are covered, using their existing wording.
  - id: seo_work
    unless: [sitemap, meta tag, open graph]
    gap: choice
    header: Kind of work
    text: Is this about technical tags and sitemaps, page speed, or new content?
    why: They are different jobs.
    options:
      - { label: Tags and sitemap, description: Helps indexing., recommended: true }
      - { label: Page speed, description: Core Web Vitals. }
      - { label: New content, description: Needs writing. }
    assumption: Titles, descriptions, preview tags and a sitemap are added.
