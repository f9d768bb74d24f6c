id: mobile
terms: [responsive, mobile friendly, responsiveness, responsive design, mobile layout, mobile view, on mobile, for mobile, on phones, small screen]
aims: [add, improve, change]
examples:
  - Make it work on phones
  - The layout overflows on small screens
  - Touch friendly view for tablets
  - Adapt pages to narrow widths
questions:
  - id: mobile_pages
    unless: [$file, page]
    gap: target
    importance: required
    header: Pages
    text: Which pages matter most on a small screen?
    why: Each needs its own layout decisions.
    assumption: The most used pages are adapted first.
  - id: mobile_sizes
    unless: [$figure, phone, tablet, iphone, ipad]
    gap: measure
    importance: required
    header: Screens
    text: Which screens must it fit?
    why: It sets the breakpoints to test.
    type: checkbox
    options:
      - { label: Phones, description: From 360 px wide., recommended: true }
      - { label: Tablets, description: From 768 px wide. }
    assumption: Pages work from 360 px wide, and the desktop layout stays as it is.
  - id: mobile_wide
    gap: outcome
    header: Wide parts
    text: What should menus, tables and sidebars do on a small screen?
    why: Wide tables and sidebars can't simply shrink.
    options:
      - { label: Collapse into a drawer, description: Wide tables scroll., recommended: true }
      - { label: Stack as cards, description: In one column. }
      - { label: Move to bottom tabs, description: Like a native app. }
      - { label: Be hidden, description: Only essentials stay. }
    assumption: "Nothing is hidden: menus collapse, and wide tables scroll."
