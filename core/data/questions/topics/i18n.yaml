id: i18n
terms: [i18n, internationalization, internationalisation, localization, localisation, translation, translate,
  localize, localise, internationalize, multiple language, multi language, multilingual]
aims: [add, change]
examples:
  - Offer the app in Spanish and French
  - Add a language switcher
  - Detect the user's locale
  - Support right-to-left text
questions:
  - id: i18n_languages
    unless: [spanish, french, german, chinese, japanese, arabic, portuguese, italian, korean, russian, hindi, dutch]
    gap: outcome
    importance: required
    header: Languages
    text: Which languages are needed, and is any of them right-to-left?
    why: Right-to-left ones change the layout too.
    assumption: Text is made translatable, and only the present language ships.
  - id: i18n_scope
    gap: boundary
    header: Covers
    text: What must be translated?
    why: Stored content needs schema changes.
    type: checkbox
    options:
      - { label: Interface text, description: Labels and messages., recommended: true }
      - { label: Emails, description: Needs each person's language saved. }
      - { label: Stored content, description: Needs a version for each language. }
    assumption: Only the interface's text is translated.
  - id: i18n_source
    gap: choice
    header: Translators
    text: "Who supplies the translations: human translators or machine translation?"
    why: Machine drafts need review.
    assumption: Translations are machine drafts, marked for review.
  - id: i18n_pick
    unless: [detect, switcher, picker]
    gap: choice
    header: Choosing
    text: How is the language chosen?
    why: It decides what is stored and routed.
    type: checkbox
    options:
      - { label: Detected from the locale, description: Browser or device. }
      - { label: A picker, description: Saved per user. }
      - { label: By URL, description: Such as /fr. }
    assumption: It is detected, can be overridden, and falls back on English.
