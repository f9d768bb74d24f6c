id: whole-product
terms: [build me, make me a, build an app, create an app, make an app, build a website, create a website, build a platform, build a tool, an app for, an app that, an app where, a site for, from scratch, mvp, prototype, new app, new project, $product]
aims: [add]
examples:
  - Build me an app for my running club
  - Create a simple recipe website
  - Make a tool that helps landlords manage their flats
  - I want a platform where tutors meet students
  - Write a small desktop program for keeping notes
  - We need a system to run our bakery
  - Develop an MVP of my startup idea
  - Start a new habit tracker project
questions:
  - id: whole_first
    gap: outcome
    importance: required
    header: First use
    text: What are the core features that the first version must have?
    why: One working flow sets the scope.
    assumption: The first version does the main task end to end, with no extras.
  - id: whole_platform
    role: framework
    if_used: skip
    unless: [web, website, site, browser, ios, android, mobile, desktop, cli, terminal, script, react, electron, flutter, html, python, pygame, chrome, extension]
    gap: choice
    header: Platform
    text: Should it run in a web browser, on mobile or on the desktop?
    why: The platform is costly to change later.
    options:
      - { label: Web browser, description: Nothing to install., recommended: true }
      - { label: Mobile app, description: For iOS and Android. }
      - { label: Desktop app, description: Installed on a computer. }
      - { label: Command line, description: Runs in a terminal. }
    assumption: It uses the project's stack, or else is a web app that fits phones.
  - id: whole_users
    unless: [website, my, landing, portfolio, game]
    header: For whom
    text: Who will use it?
    why: It decides accounts and hosting.
    options:
      - { label: Just you, description: A single user. }
      - { label: Your staff, description: An internal tool. }
      - { label: Customers, description: Open to the public. }
    assumption: It is for the person who asked.
  - id: whole_data
    role: database
    if_used: skip
    unless: [database, sqlite, postgres, local storage, localstorage, supabase, firebase, static, single file]
    gap: choice
    header: Data
    text: Should its data stay on one device, or be stored in a backend with user accounts?
    why: Accounts need a backend and hosting.
    options:
      - { label: Local storage, description: No login or server., recommended: true }
      - { label: A database with logins, description: Needs a backend. }
      - { label: Nowhere, description: Static content only. }
    assumption: The project's existing storage is used, or else data stays on the device.
  - id: whole_money
    when: [customer, client, shop, business, sell, marketplace, booking, order, member, subscriber, platform]
    gap: choice
    header: Payments
    text: Does it take payments or subscriptions online, or is it free to use?
    why: Payments bring in a provider and tax.
    assumption: It takes no payments.
  - id: whole_look
    when: [website, site, portfolio]
    gap: outcome
    header: Pages
    text: How many pages should it have, and with which sections?
    why: Content and look are most of a site.
    options:
      - { label: A single page, description: Scrolls through sections., recommended: true }
      - { label: Several static pages, description: With a menu. }
      - { label: Pages you can edit, description: Needs a CMS. }
    assumption: It is one plain, responsive page with placeholder content.
  - id: whole_style
    when: [website, html, beautiful]
    unless: [dark, minimal, like]
    header: Look
    text: What style should it have, such as minimal, dark or animated?
    why: Taste is hard to guess.
    assumption: It looks plain and fits phones.
