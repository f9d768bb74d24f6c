id: design-system
terms: [design system, component library, design token, ui kit, storybook, shadcn, shared component]
aims: [add, change, improve, tidy]
examples:
  - Make buttons and inputs consistent everywhere
  - Build reusable UI building blocks
  - Centralize colours, fonts and spacing
  - Standardize styling across screens
questions:
  - id: ds_source
    unless: [figma]
    gap: choice
    importance: required
    header: Look
    text: Is there a Figma file or brand guide to follow, or should today's look be standardised?
    why: It is the source for every token.
    assumption: Tokens are taken from the present look.
  - id: ds_base
    role: ui
    if_used: skip
    unless: [shadcn, mui, radix, bootstrap]
    gap: choice
    header: Built on
    text: Should components be your own, or built on a kit such as shadcn or MUI?
    why: A kit saves work but sets the style.
    assumption: The project's existing UI kit is used, or else its own components.
  - id: ds_reach
    gap: boundary
    header: Rollout
    text: Which components come first, and should existing screens be converted now?
    why: Converting screens is most of the work.
    assumption: The most used components come first, and one screen is converted.
