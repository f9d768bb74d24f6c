id: browser-extensions
terms: [browser extension, chrome extension, chrome plugin, firefox extension, firefox addon, userscript, content script]
aims: [add, change]
examples:
  - Toolbar button that saves the current page
  - Chrome add-on that changes a site
  - Inject a panel into web pages
  - Tampermonkey script to hide elements
questions:
  - id: webext_trigger
    gap: choice
    importance: required
    header: Trigger
    text: Should it act when clicked or automatically, and on which sites?
    why: That sets the permissions it asks for.
    options:
      - { label: When clicked, description: Current tab only., recommended: true }
      - { label: On listed sites, description: Runs by itself. }
      - { label: On every site, description: Broad permissions. }
    assumption: It acts on the current tab when clicked.
  - id: webext_data
    gap: outcome
    header: Data
    text: What does it take from the page, and where does that go?
    why: Sending page data needs consent.
    type: checkbox
    options:
      - { label: Readable text, description: The main content. }
      - { label: Full HTML, description: With its markup. }
      - { label: The selection, description: What is highlighted. }
      - { label: A screenshot, description: As it looks. }
    assumption: All data stays in the browser.
  - id: webext_browsers
    unless: [chrome, firefox, safari]
    gap: boundary
    header: Browsers
    text: Is it for Chrome only or Firefox and Safari too, and will it go in their stores?
    why: Their APIs and reviews differ.
    assumption: It targets the browsers already supported, or else Chrome with Manifest V3.
