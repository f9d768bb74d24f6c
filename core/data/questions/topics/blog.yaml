id: blog
terms: [blog, cms, content management, blog post]
aims: [add, change]
examples:
  - Publish articles on our site
  - Let marketing edit pages without a developer
  - A news section with drafts
  - Somewhere to post updates and stories
questions:
  - id: blog_store
    unless: [markdown, wordpress, contentful, sanity]
    gap: choice
    importance: required
    header: Written in
    text: Where is the content written?
    why: Non-developers need an editor.
    options:
      - { label: Markdown files, description: Kept in the repository., recommended: true }
      - { label: Built-in editor, description: Needs admin screens. }
      - { label: Headless CMS, description: An outside service. }
    assumption: The project's content store is used, or else Markdown files.
  - id: blog_flow
    gap: choice
    header: Publishing
    text: Are posts published straight away, or with drafts, review and scheduling?
    why: Each adds a state.
    assumption: Posts are drafts until their author publishes them.
  - id: blog_extras
    gap: boundary
    header: Also needed
    text: Does the first version need categories, comments or an RSS feed?
    why: Each is a feature of its own.
    assumption: There is only a list of posts and a page for each.
