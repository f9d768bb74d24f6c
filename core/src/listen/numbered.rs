//! Splits a reply such as "1. the cart 2. under a second" or "1b 2a" into answers.

use std::sync::LazyLock;

#[cfg(not(target_arch = "wasm32"))]
use regex::Regex;
#[cfg(target_arch = "wasm32")]
use regex_lite::Regex;

use super::clause::{Cue, keys_of, ordinal};
use crate::facts;

/// A longer reply is a document with lists of its own.
const MOST_WORDS: usize = 4000;
/// No way of writing a question's number takes more characters.
const LONGEST_NUMBER: usize = 48;
/// "typo, 1d" still has nothing but picks.
const MOST_WORDS_BEFORE_PICKS: usize = 3;

/// How surely a way of writing a number points at a question.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    /// "2 seconds" is no number of a question, unless the next question's number follows.
    Bare,
    /// "for 2 users" is none either, unless another number follows.
    Worded,
    /// "2." may also end a sentence, or be a step in the person's own list.
    Listed,
    Certain,
}

/// Each pattern's one group is the number.
const FORMS: [(Form, &str); 9] = [
    (Form::Certain, r"[(\[]([0-9]{1,2})[)\]]:?"),
    (Form::Certain, r"(?:re |for |on )?(?:#|q|a)([0-9]{1,2})(?:[.:)=,]| -| )"),
    (
        Form::Certain,
        r"(?:re|ad|for|on|about|regarding|(?:answer )?to|question|answer|number|no\.|change|revise)(?: question)? #?([0-9]{1,2})(?:[.:)=,] | - | to | is )",
    ),
    (
        Form::Certain,
        r"(?:(?:re|(?:as )?for|on|(?:as )?to|about|regarding) )?(?:the |your )?(first|second|third|fourth|last|1st|2nd|3rd|4th)(?: question[:,]?| one[:,]|[:,]) ",
    ),
    (Form::Certain, r"([0-9]{1,2})(?: ?(?:->|=>|→|=) ?|/ )"),
    (Form::Listed, r"([0-9]{1,2})(?:\.?\)|[.:]\s?)"),
    (Form::Worded, r"(?:re|for|on|question) ([0-9]{1,2}) "),
    (Form::Bare, r"([0-9]{1,2}) (?:[-–]|is) "),
    (Form::Bare, r"([0-9]{1,2}) "),
];

/// A question's number in a reply.
struct Number {
    /// The question's position from 0.
    position: usize,
    form: Form,
    /// Where it starts, with any word such as "re" before it, and where its answer does.
    start: usize,
    answer: usize,
}

impl Number {
    /// Whether it is written as "2)" or "2:", which ends no sentence.
    fn is_marked(&self, reply: &str) -> bool {
        reply[self.start..self.answer].contains([')', ':'])
    }

    fn word_before<'a>(&self, reply: &'a str) -> &'a str {
        reply[..self.start].split_whitespace().next_back().unwrap_or_default()
    }

    /// Whether it is a part of what is said, as in "2 seconds", "2 editors" and "under 2".
    fn is_figure(&self, reply: &str) -> bool {
        let before = self.word_before(reply);
        let after = reply[self.start..].split_whitespace().nth(1).unwrap_or_default();
        let after = after.trim_end_matches([',', '.', ';']);
        (after.len() > 1 && facts::is_unit(after))
            || (after.ends_with('s') && !after.contains(char::is_numeric) && after != "is")
            || [before, after].into_iter().any(|word| Cue::BesideFigure.has(word))
    }
}

/// The answers with their question's position from 0, if the reply starts with a question's number.
/// `open` tells, for each question that was shown, whether it still lacks an answer.
pub(crate) fn split<'a>(reply: &'a str, open: &[bool]) -> Option<Vec<(usize, &'a str)>> {
    let starts = word_starts(reply).take(MOST_WORDS_BEFORE_PICKS + 1);
    let has_no_figure = |start: &usize| !reply[..*start].contains(|c: char| c.is_ascii_digit());
    let picks =
        starts.take_while(has_no_figure).find_map(|start| picks(&reply[start..], open.len()));
    picks.or_else(|| listed(reply, open))
}

/// The place from 0 of the option in a pick that opens the reply: 3 for "2d".
pub(super) fn opening_pick(reply: &str) -> Option<usize> {
    pick(reply).map(|(_, letter, _)| usize::from(letter.as_bytes()[0].to_ascii_lowercase() - b'a'))
}

/// The position of the question that a question back points at: "why do you need the third?", "what is question 2 for?"
pub(super) fn pointed_at(message: &str, questions: usize) -> Option<usize> {
    let keys: Vec<_> = keys_of(message).take(MOST_WORDS).chain([String::new()]).collect();
    let mut named = keys.windows(3).filter_map(|run| match [0, 1, 2].map(|at| run[at].as_str()) {
        ["the", word, "" | "one" | "question" | "for" | "mean"] => ordinal(word, questions),
        ["question" | "number", number, _] | ["need" | "ask" | "why", number, ""] => {
            position(number, questions)
        }
        _ => None,
    });
    named.next_back().filter(|&position| position < questions)
}

/// "1b 2a" or "1b2a": nothing but numbers that each have a letter.
fn picks(reply: &str, questions: usize) -> Option<Vec<(usize, &str)>> {
    let mut answers = Vec::new();
    let mut rest = reply.trim_end_matches(['.', '!']);
    while !rest.is_empty() {
        let (position, letter, length) =
            pick(rest).or_else(|| reversed_pick(rest, questions)).filter(|it| it.0 < questions)?;
        if answers.iter().any(|(earlier, _)| *earlier == position) {
            return None;
        }
        answers.push((position, letter));
        rest = rest[length..].trim_start_matches([' ', ',', ';', '/', '&', '\n']);
    }
    Some(answers).filter(|answers| !answers.is_empty())
}

/// The position, the letter and the length of a pick such as "2b" or "2-b" that starts the text. "2h" is two hours.
fn pick(text: &str) -> Option<(usize, &str, usize)> {
    let digit = text.bytes().next().filter(|digit| (b'1'..=b'9').contains(digit))?;
    let at = 1 + usize::from(text[1..].starts_with(['.', '-', ':']));
    match &text.as_bytes()[at..] {
        [b'a'..=b'g' | b'A'..=b'G', rest @ ..]
            if !rest.first().is_some_and(u8::is_ascii_alphabetic) =>
        {
            Some((usize::from(digit - b'1'), &text[at..=at], at + 1))
        }
        _ => None,
    }
}

/// The same for "b for 2" and "b for the second".
fn reversed_pick(text: &str, questions: usize) -> Option<(usize, &str, usize)> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        compile(
            r"(?:and )?([a-g]) (?:for|on) (?:the |number |question |#|q)?([a-z0-9]+)(?: one| question)?",
        )
    });
    let found = PATTERN.captures(text)?;
    Some((position(&found[2], questions)?, found.get(1)?.as_str(), found[0].len()))
}

/// "1. … (2) … re 3: …"
fn listed<'a>(reply: &'a str, open: &[bool]) -> Option<Vec<(usize, &'a str)>> {
    let mut numbers = vec![number_at(reply, 0, open.len()).filter(|it| it.position < open.len())?];
    for start in word_starts(reply).take(MOST_WORDS) {
        let last = numbers.last()?;
        let Some(next) = number_at(reply, start, open.len()).filter(|_| start >= last.answer)
        else {
            continue;
        };
        let opens_line = reply[..start].ends_with('\n');
        if next.position == open.len()
            && opens_line
            && next.form == Form::Listed
            && numbers.len() == open.len()
        {
            // It runs past the last question, so it is the person's own list.
            return None;
        }
        // Within a line only the next number or the next open one counts:
        // "… and show at most 4. Thanks" numbers no answer.
        let follows = next.position == last.position + 1
            || (last.position + 1..open.len()).find(|&it| open[it]) == Some(next.position);
        let is_in_place = match next.form {
            Form::Certain => true,
            Form::Listed => {
                let is_alike = last.is_marked(reply) && next.is_marked(reply);
                // "1. basic 3. monthly" leaves a question out.
                let skips = next.position > last.position
                    && reply[next.answer..].starts_with(char::is_lowercase)
                    && !Cue::BesideFigure.has(next.word_before(reply));
                let is_due = follows || skips || is_alike || last.form == Form::Certain;
                opens_line || (is_due && next.answer < reply.len())
            }
            Form::Worded => last.form == Form::Worded,
            Form::Bare if opens_line => true,
            Form::Bare => {
                let said = reply[last.answer..start].trim_end();
                let goes_on = last.form == Form::Bare && follows && !said.is_empty();
                let follows_pick =
                    last.form == Form::Certain && said.trim_end_matches([',', ';']).len() == 1;
                (goes_on && said.ends_with(';'))
                    || ((follows_pick || (goes_on && !last.is_figure(reply)))
                        && !next.is_figure(reply))
            }
        };
        if is_in_place
            && next.position < open.len()
            && numbers.iter().all(|it| it.position != next.position)
        {
            numbers.push(next);
        }
    }
    // Numbers that fit no open question are the person's own list too.
    let points = |it: &Number| {
        it.form == Form::Certain
            || (open[it.position] && (it.form == Form::Listed || numbers.len() > 1))
    };
    let ends = numbers.iter().skip(1).map(|next| next.start).chain([reply.len()]);
    let answer = |(it, end): (&Number, usize)| {
        (it.position, reply[it.answer..end].trim().trim_end_matches([',', ';']))
    };
    numbers.iter().any(points).then(|| numbers.iter().zip(ends).map(answer).collect())
}

fn number_at(reply: &str, start: usize, questions: usize) -> Option<Number> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        compile(&format!("(?:and )?(?:{})", FORMS.map(|(_, pattern)| pattern).join("|")))
    });
    let rest = &reply[start..];
    let joint = if rest.starts_with("and ") { "and ".len() } else { 0 };
    // "3-D view" opens with no pick.
    let is_compound = |length: usize| {
        rest[joint + 1..].starts_with('-')
            && rest[joint + length..]
                .strip_prefix(' ')
                .is_some_and(|next| next.starts_with(char::is_alphabetic))
    };
    if let Some((position, _, length)) = pick(&rest[joint..]).filter(|it| !is_compound(it.2)) {
        let answer = start + joint + length - 1;
        return Some(Number { position, form: Form::Certain, start, answer });
    }
    let found = PATTERN
        .captures(&rest[..rest.char_indices().nth(LONGEST_NUMBER).map_or(rest.len(), |it| it.0)])?;
    let (number, (form, _)) = found.iter().skip(1).zip(FORMS).find(|(group, _)| group.is_some())?;
    let position = position(number?.as_str(), questions)?;
    let answer = start + found[0].len();
    // "1.queue" numbers an answer, unlike "1.5", "1.x" and "1:30".
    let is_glued = found[0].ends_with(['.', ':']) && form == Form::Listed;
    let goes_on = is_glued && !reply[answer..].chars().take(2).all(char::is_alphabetic);
    (!goes_on).then_some(Number { position, form, start, answer })
}

fn compile(pattern: &str) -> Regex {
    Regex::new(&format!("(?i)^{pattern}")).expect("the patterns are well formed")
}

/// The position from 0 of "2" or "second".
fn position(number: &str, questions: usize) -> Option<usize> {
    number
        .parse()
        .map_or_else(|_| ordinal(number, questions), |number: usize| number.checked_sub(1))
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    text.split_inclusive(char::is_whitespace).scan(0, |end, word| {
        *end += word.len();
        Some(*end - word.len())
    })
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn splits_lists_and_picks() {
        assert_eq!(
            split("1. the cart 2) under 1.5 s", &[true; 3]),
            Some(vec![(0, "the cart"), (1, "under 1.5 s")])
        );
        assert_eq!(split("1: cart\n3: no", &[true; 3]), Some(vec![(0, "cart"), (2, "no")]));
        assert_eq!(split("b for the second, 1.c", &[true; 3]), Some(vec![(1, "b"), (0, "c")]));
        assert_eq!(split("1b, 2A", &[true; 3]), Some(vec![(0, "b"), (1, "A")]));
        assert_eq!(split("1-b / 2:A", &[true; 3]), Some(vec![(0, "b"), (1, "A")]));
    }

    #[test]
    fn takes_the_numbers_in_any_order() {
        let answers = Some(vec![(2, "a"), (1, "b"), (0, "the cart")]);
        for reply in ["3) a 2) b 1) the cart", "3a 2b 1 the cart", "3a and 2b, and 1 is the cart"] {
            assert_eq!(split(reply, &[true; 3]), answers, "{reply}");
        }
    }

    #[test]
    fn takes_a_number_however_it_is_written() {
        for reply in [
            "(1) cart (2) soon",
            "[1] cart [2] soon",
            "#1 cart #2 soon",
            "Q1: cart\nQ2: soon",
            "1=cart 2=soon",
            "1 -> cart\n2 -> soon",
            "no. 1 is cart, no. 2 is soon",
            "on q1, cart, on q2, soon",
            "1 cart; 2 soon",
            "1/ cart\n2/ soon",
            "1 cart\n2 soon",
            "1 - cart\n2 - soon",
            "for 1 cart and for 2 soon",
            "re 1: cart re 2: soon",
            "on the first, cart, second question: soon",
            "1.cart\n2.soon",
            "1.) cart 2.) soon",
            "1st: cart\n2nd: soon",
            "1 cart 2 soon",
            "1 - cart, 2 - soon",
            "About question 1, cart, as for the second, soon",
        ] {
            assert_eq!(split(reply, &[true; 2]), Some(vec![(0, "cart"), (1, "soon")]), "{reply}");
        }
    }

    #[test]
    fn a_number_may_be_left_out() {
        assert_eq!(
            split("1. basic 3. monthly", &[true; 3]),
            Some(vec![(0, "basic"), (2, "monthly")])
        );
        assert_eq!(split("1. at most 3. thanks", &[true; 3]), Some(vec![(0, "at most 3. thanks")]));
    }

    #[test]
    fn leaves_other_numbers_alone() {
        assert_eq!(split("2 seconds at most", &[true; 3]), None);
        assert_eq!(split("1 - 2 seconds", &[true; 3]), None);
        assert_eq!(split("for 2 users", &[true; 3]), None);
        assert_eq!(split("1) open\n2) click\n3) wait", &[true; 2]), None);
        for reply in [
            "2s",
            "1.x only",
            "1:30",
            "1 or 2 days",
            "1 admin 2 editors",
            "1 per user, 2 for staff",
            "1 second ideally, 2 worst case",
            "1 retry, 2 if it hangs",
            "3-D view",
        ] {
            assert_eq!(split(reply, &[true; 3]), None, "{reply}");
        }
        assert_eq!(split("see step 1. then stop", &[true; 3]), None);
        assert_eq!(
            split("1. show at most 3. Thanks", &[true; 3]),
            Some(vec![(0, "show at most 3. Thanks")])
        );
        assert_eq!(split("1. retry up to 2.", &[true; 3]), Some(vec![(0, "retry up to 2.")]));
    }
}
