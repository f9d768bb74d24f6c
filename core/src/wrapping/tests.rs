use proptest::prelude::*;

use super::*;

fn left(text: &str) -> String {
    own_words(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn wrapping_goes() {
    for text in [
        "### What happened?\r\n\r\nsync is broken\r\n\r\n### Which plan are you on?\r\n\r\n_No response_\r\n",
        "## 🐛 Bug description\nsync is broken\n## Steps to reproduce\n1.\n2.\n## Logs\n```shell\n\n```",
        "**Describe the bug**\nA clear and concise description of the bug. sync is broken\n\n**Desktop:**\n - OS: [e.g. iOS]",
        "## Summary\nsync is broken\n## Expected behaviour\nTell us what should happen.\n## Version\n4.2.1",
        "sync is broken\n\nSteps to reproduce:\nExpected result: N/A\nActual result: <describe it here>",
        "### Is there an existing issue for this?\n- [X] I have searched\n- [ ] I am willing to help\n\nsync is broken",
        "sync is broken\n||Field||Value||\n|Browser| |",
        "<!-- Say what\nyou saw -->sync is broken\n<details><summary>Logs</summary>\n\n</details>",
        "h3. Description\n{color:red}sync is _broken_{color} [~kim]",
        "<@U024BE7LH> <!here> sync is broken :sob: :+1:",
        "- [x] I searched first\n- [x] Tried in a private window\nsync is broken\n\nExpected Result\n-----\n",
        "> Please fill in the form. See https://example.com\nsync is broken\n## Expected\n_What should happen?_",
        "sync is broken\n-- \nkim doe, platform team\nhttps://example.com",
        "@claude sync is broken",
        "Hi all,\nsync is broken\n\nCheers,\nKim Doe\nExample Ltd\nBuilding fine tools\n\nSent from my iPhone",
        "<ide_opened_file>The user opened src/a.ts</ide_opened_file>\nsync is broken",
        "<user_info>OS: linux</user_info>\n<user_query>\nsync is broken\n</user_query>",
        "<context>\nToday is Monday\n</context><userRequest>sync is broken</userRequest>",
        "# Context from my IDE setup:\n\n## Open tabs:\n- a.ts: src/a.ts\n\n## My request for Codex:\nsync is broken",
        "sync is broken [Image #1] ![shot](https://example.com/a.png) !b.png|width=300!",
    ] {
        assert_eq!(left(text), "sync is broken", "{text}");
    }
}

#[test]
fn markup_becomes_markdown() {
    for (text, expected) in [
        ("h2. Steps\n# Open {{/cart}}\n{code:js}a(){code}", "## Steps - Open `/cart` ``` a() ```"),
        ("{panel:title=Done when|bgColor=#fff}it loads{panel}", "## Done when it loads"),
        (
            "see <https://example.com/1|the log>, p95 &lt; 2 s",
            "see https://example.com/1 the log , p95 < 2 s",
        ),
        ("Fix @src/a.ts and #file:b.ts", "Fix src/a.ts and b.ts"),
    ] {
        assert_eq!(left(text), expected);
    }
}

#[test]
fn the_senders_words_stay() {
    for text in [
        "Replace {color} and {{name}} in the greeting",
        "Strip `<system-reminder>a</system-reminder>` and a lone <user_query> from logs",
        "Upgrade @types/node, drop @Override, and import @/lib/a.ts",
        "Rename __init__ and _private, match [^a-z] and a[0], at 10:30:00",
        "# Add a CSV export\n## Add a PDF export",
        "Add an export\n## Acceptance criteria\n- [x] I have a button\n- [ ] No response takes a minute",
        "Help me fix these errors:\n```\n<!-- a -->\n## Steps\nN/A\n```",
        "Docs are thin.\nDescribe the API in your own words",
        "Add a flag\n---\n## Out Of Scope\n- Windows Support",
        "Map these\n| old | new |\n| a | b |",
    ] {
        assert_eq!(own_words(text), text);
    }
}

#[test]
fn only_what_the_sender_picked_is_an_attachment() {
    for (text, expected) in [
        ("like this [Image #2]", true),
        ("do what @TODO.md says", true),
        ("improve @src/a.ts", false),
        ("<ide_selection>let a = 1;</ide_selection> rename this", true),
        ("<ide_opened_file>a.ts</ide_opened_file> rename this", false),
    ] {
        assert_eq!(!unwrapped(&text.into()).attachments.is_empty(), expected, "{text}");
    }
}

#[test]
fn words_are_found_after_a_long_run_of_open_markup() {
    for piece in
        ["<task>\n", "<a <!-- ", "{code:a}", "[", " _a", " @a", "- [x] a\n", "| a |\n|--|\n"]
    {
        let text = piece.repeat(200_000 / piece.len()) + "\n</task>\n\nsync is broken";
        assert!(own_words(&text).ends_with("sync is broken"), "{piece}");
    }
}

proptest! {
    #[test]
    fn every_word_keeps_its_place(parts in prop::collection::vec(prop::sample::select(vec![
        " ", "\n", "\n", "é", "word", "`", "```", "{code}", "{panel:title=", "{panel}", "{", "}", "{{", "}}", "<", ">", "|",
        "<!--", "-->", "<task>", "</task>", "<@U", "<mailto:", "<http://", "[", "]", "](", ")", "!", "a.png", "@", "#", "_", ":",
        ".", "+", "*", "h1. ", "- [x] ", "## Logs", "N/A", "&lt;", "1", "--", "Thanks,", "Kim", "ex. ",
    ]), 0..16)) {
        let text = parts.concat();
        let own = own_words(&text);
        prop_assert_eq!(own.len(), text.len());
        prop_assert!(own.match_indices("word").all(|(at, _)| text[at..].starts_with("word")));
    }
}
