//! Turns a question into the sentence that its answer completes, by changing the order of its words.
//!
//! "Which format should the export have?" becomes "The export should have this format". No word of
//! substance is added or dropped, so the sentence claims nothing that the answer doesn't. A question
//! of any other shape gives `None`.

use super::words::Word;

/// The most words in what is asked for, and in a subject.
const PHRASE: usize = 4;

/// The question without the hint that may follow it.
pub(super) fn asked(question: &str) -> &str {
    question.split_inclusive('?').next().unwrap_or_default()
}

/// What is asked, without a list of alternatives: two things in "What is it, and who gets it: A or B?"
pub(super) fn parts(question: &str) -> impl Iterator<Item = &str> {
    let parts = asked(question).trim_end_matches('?').split(", and ");
    parts.map(|part| part.split(": ").next().unwrap_or(part))
}

/// The sentence for a question that asks what, which, who, where, when or how. `it` stands in for that word.
pub(super) fn open(question: &str, it: Option<&str>) -> Option<String> {
    let words = plain_words(question)?;
    let at = words.iter().position(|word| Word::Modal.has(word))?;
    let (wanted, modal, rest) = (&words[..at], words[at], &words[at + 1..]);
    let this = pointer(wanted)?;
    if Word::Verb.has(rest.first()?) {
        return Some(sentence(&[&this, modal, &rest.join(" ")]));
    }
    let (subject, action) = subject_and_action(rest, it)?;
    // The thing that is asked for must fit at the end, which it doesn't in "What should it do at night?"
    let is_thing = ["what", "which", "who"].iter().any(|word| wanted[0].eq_ignore_ascii_case(word));
    let last = action.last()?;
    (!is_thing || Word::Verb.has(last) || Word::Preposition.has(last))
        .then(|| sentence(&[&subject, modal, &action.join(" "), &this]))
}

/// The sentence for a plain yes or no: "May interfaces change?" gives "Interfaces may not change".
pub(super) fn closed(question: &str, is_yes: bool) -> Option<String> {
    let words = plain_words(question).filter(|words| !words.contains(&"or"))?;
    let (modal, rest) = words.split_first().filter(|(first, _)| Word::Modal.has(first))?;
    let modal = match (modal.to_lowercase(), is_yes) {
        (modal, true) => modal,
        (modal, false) if modal == "must" => "need not".to_owned(),
        (modal, false) if modal == "can" => "cannot".to_owned(),
        (modal, false) => format!("{modal} not"),
    };
    let (subject, action) = subject_and_action(rest, None)?;
    Some(sentence(&[&subject, &modal, &action.join(" ")]))
}

/// The words of a question that is a single clause.
fn plain_words(question: &str) -> Option<Vec<&str>> {
    let words: Vec<_> = question.split_whitespace().take(24).collect();
    let count = |section: Word| words.iter().filter(|word| section.has(word)).count();
    let asks_twice = words.windows(2).any(|pair| pair[0] == "and" && Word::Asking.has(pair[1]));
    let is_plain = words.len() < 24 && count(Word::Modal) == 1 && count(Word::Tangled) == 0;
    (is_plain && !asks_twice && !question.contains([',', ';', '(', '.'])).then_some(words)
}

/// What points at the answer: "this format" for "which format", and "this fast" for "how fast".
fn pointer(wanted: &[&str]) -> Option<String> {
    let (first, rest) = wanted.split_first()?;
    if rest.len() > PHRASE || rest.iter().any(|word| *word != "or" && Word::Grammar.has(word)) {
        return None;
    }
    let head = rest.split(|word| *word == "of").next().and_then(<[_]>::last);
    let is_plural = head.is_some_and(|noun| {
        noun.ends_with('s') && !["ss", "us", "is"].iter().any(|end| noun.ends_with(end))
    });
    Some(match (first.to_lowercase().as_str(), rest) {
        ("what", [] | ["exactly"]) => "this".into(),
        ("what", ["else"]) => "this too".into(),
        ("who", []) => "these people".into(),
        ("where", []) => "here".into(),
        ("when", []) => "at this point".into(),
        ("how", []) => "this way".into(),
        ("what" | "which", [_, ..]) if is_plural => format!("these {}", rest.join(" ")),
        ("what" | "which" | "how", [_, ..]) => format!("this {}", rest.join(" ")),
        _ => return None,
    })
}

fn subject_and_action<'a>(
    words: &'a [&'a str],
    it: Option<&str>,
) -> Option<(String, &'a [&'a str])> {
    let is_verb = |at: usize| words.get(at).is_some_and(|word| Word::Verb.has(word));
    // In "a change appear" and "the test run take", the first of them is a noun.
    let is_noun = |at: usize| {
        Word::Determiner.has(words[at - 1])
            || (is_verb(at + 1) && !matches!(words[at], "be" | "have"))
    };
    let verb = (1..=PHRASE).find(|&at| is_verb(at) && !is_noun(at))?;
    let (subject, action) = words.split_at(verb);
    let is_phrase = Word::Determiner.has(subject[0])
        && !subject.iter().any(|word| Word::Grammar.has(word) || Word::Pronoun.has(word));
    match (subject, it) {
        (["it"], Some(it)) => Some((it.to_owned(), action)),
        ([_], _) => Some((capital(subject[0]), action)),
        _ => is_phrase.then(|| (subject.join(" "), action)),
    }
}

/// "Logs" and "matching" are everyday words, and `npm` is not.
fn capital(word: &str) -> String {
    let mut word = word.to_owned();
    let is_everyday = word.ends_with('s') || word.ends_with("ing");
    if is_everyday && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        word[..1].make_ascii_uppercase();
    }
    word
}

fn sentence(parts: &[&str]) -> String {
    super::words::capitalised(&parts.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_question_becomes_the_sentence_that_its_answer_completes() {
        for (question, expected) in [
            ("Which format should the export have", "The export should have this format"),
            ("How fast must it be", "The cart must be this fast"),
            ("How many rows can an export have", "An export can have this many rows"),
            ("How soon must a change appear", "A change must appear this soon"),
            ("How long may the test run take", "The test run may take this long"),
            ("How should people stay signed in", "People should stay signed in this way"),
            ("Where should logs be kept", "Logs should be kept here"),
            ("What should happen when it fails", "This should happen when it fails"),
            ("Which data must be recoverable", "This data must be recoverable"),
            ("Who may see an uploaded file", "These people may see an uploaded file"),
            (
                "Which providers should people be able to sign in with",
                "People should be able to sign in with these providers",
            ),
        ] {
            assert_eq!(open(question, Some("the cart")).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_question_of_another_shape_is_left_alone() {
        for question in [
            "Who is affected",
            "What should the logs help you find out",
            "What should help users get started",
            "What should a reader be able to do afterwards",
            "What happens when it can fail",
            "When and how often should it happen",
            "What does it take and what should it produce",
            "When it expires, can it be renewed",
            "Welches Format soll der Export haben",
            "should",
            "",
        ] {
            assert_eq!(open(question, None), None, "{question}");
        }
    }

    #[test]
    fn yes_and_no_keep_the_force_of_the_question() {
        for (question, is_yes, expected) in [
            ("May public interfaces change", false, Some("Public interfaces may not change")),
            ("Must the order be kept", false, Some("The order need not be kept")),
            ("Can people turn them off", true, Some("People can turn them off")),
            ("Should it be kept or dropped", true, None),
            ("Can you give a sample", true, None),
        ] {
            assert_eq!(closed(question, is_yes).as_deref(), expected);
        }
    }
}
