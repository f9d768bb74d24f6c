id: i18n
terms: [i18n, internationalization, internationalisation, localization, localisation, translation, translate,
  localize, localise, internationalize, multiple language, multi language, multilingual]
aims: [add, change]
questions:
  - id: i18n_languages
    unless: [spanish, french, german, chinese, japanese, arabic, portuguese, italian, korean, russian, hindi, dutch]
    gap: outcome
    importance: required
    header: Languages
    text: Which languages are needed?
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
    text: Who supplies the translations?
    why: Machine drafts need review.
    assumption: Translations are machine drafts, marked for review.
