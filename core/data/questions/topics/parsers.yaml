id: parsers
terms: [parser, grammar, lexer, compiler, interpreter, dsl, query language, transpiler, syntax tree]
aims: [add, change]
examples:
  - Parse this file format into objects
  - Invent a small scripting language
  - Translate XML definitions into code
  - Evaluate expressions typed by users
questions:
  - id: parse_syntax
    gap: boundary
    importance: required
    header: Syntax
    text: "Which syntax must be supported: a whole spec or a subset? Give a sample and its expected result."
    why: The rare constructs are most of the work.
    assumption: The common subset is supported, and the rest is reported as unsupported.
  - id: parse_errors
    gap: choice
    header: Bad input
    text: On invalid input, should it stop at the first error or recover and go on?
    why: Recovery shapes the parser's design.
    options:
      - { label: Stop at first error, description: With its position., recommended: true }
      - { label: Report all errors, description: Suits editors. }
      - { label: Skip bad parts, description: Best effort. }
    assumption: It stops at the first error, and gives its position.
  - id: parse_build
    unless: [antlr, tree sitter, scratch]
    gap: choice
    header: Built with
    text: Should it be written by hand, or built on a library or parser generator?
    why: It trades control against upkeep.
    assumption: The project's existing parser is extended, or else an established library is used.
