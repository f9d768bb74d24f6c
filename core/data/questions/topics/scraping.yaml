id: scraping
terms: [scrape, scraper, scraping, crawler, crawl, web scraping]
aims: [add, change]
examples:
  - Collect prices from a website
  - Pull listings off web pages
  - Extract article text from a URL
  - Download every image on a site with Selenium
questions:
  - id: scrape_fields
    gap: outcome
    importance: required
    header: Data
    text: Which sites and pages should be read, and which fields taken from each?
    why: Each site needs its own extraction.
    assumption: Only the named pages are read, for their title, link and main text.
  - id: scrape_access
    unless: [public, headless]
    gap: boundary
    header: Access
    text: Are the pages public HTML, or do they need a login or a headless browser to load?
    why: That would need a real browser.
    assumption: Only public pages are fetched, slowly and within robots.txt.
  - id: scrape_runs
    unless: [daily, hourly, once]
    gap: choice
    header: Runs
    text: Should the results go to CSV, JSON or a database?
    why: Repeat runs must handle duplicates.
    assumption: It runs on demand, into the project's existing store, or else a CSV file.
