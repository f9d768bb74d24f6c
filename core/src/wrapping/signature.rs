//! Takes the greeting and the signature off a passage.
//!
//! A signature has no reliable end, so each line after its start is judged alone. A name, a job
//! or an address goes, and "but wait for Dana" stays.

use super::Edit;
use crate::text::{self, Shape, word_list};

word_list! {
    /// The words that habit puts around a message.
    pub(crate) enum FrameWord in "signature.txt" {
        Greeting = "greeting",
        SignOff = "sign-off",
        Device = "device",
        Signature = "signature",
        Disclaimer = "disclaimer",
        Condition = "condition",
    }
}

impl FrameWord {
    fn count(self, words: &[String]) -> usize {
        let opens =
            |at: &usize| self.opening(words[*at..].iter().map(|word| text::hash(word))).is_some();
        (0..words.len()).filter(opens).count()
    }

    pub fn is_in(self, text: &str) -> bool {
        self.count(&words(text)) > 0
    }
}

/// The first words of a text, in lower case. Whatever a mail program adds is shorter than this.
pub(crate) fn words(text: &str) -> Vec<String> {
    const MOST: usize = 300;
    each_word(text).take(MOST).collect()
}

fn each_word(text: &str) -> impl Iterator<Item = String> + Clone {
    super::words(text).map(|word| word.to_lowercase().replace(['\'', '’'], ""))
}

/// The greeting and the signature of a request.
pub(super) fn edits(text: &str) -> Vec<Edit> {
    const MOST_LINES: usize = 30;
    let above = super::lines(text).count().saturating_sub(MOST_LINES);
    let last: Vec<_> = super::lines(text).skip(above).collect();
    // A signature comes after the last heading, list and block of code.
    let is_body = |(_, line): &(usize, &str)| {
        line.starts_with("```") || line.starts_with("~~~") || text::marker(line).is_some()
    };
    let body = last.iter().rposition(is_body).map_or(0, |line| line + 1);
    let tail = &last[body..];
    let lines: Vec<_> = tail.iter().map(|(_, line)| *line).collect();
    let (mut edits, mut run, mut is_signed) = (Vec::new(), 0, false);
    for (&(start, line), is_said) in tail.iter().zip(said(&lines, above + body == 0, false)) {
        // Right under a name, a motto or a company's small print is a part of the signature too.
        let is_footer = || {
            (run >= 2 && !FrameWord::Condition.is_in(line))
                || (is_signed && FrameWord::Disclaimer.is_in(line))
        };
        let goes = !line.is_empty() && (!is_said || is_footer());
        // Mail programs put "-- ", with its space, above a signature and nowhere else.
        let is_delimiter = line == "--" && text[start + 2..].starts_with(' ') && start > 0;
        run = if is_delimiter {
            2
        } else if goes {
            run + 1
        } else {
            0
        };
        is_signed |= run >= 2;
        edits.extend((goes || is_delimiter).then_some((start..start + line.len(), "")));
    }
    edits
}

/// Whether the text starts like "2. …" or "2b".
pub(crate) fn is_numbered(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    let mark = first.trim_start_matches(|c: char| c.is_ascii_digit());
    (1..=2).contains(&(first.len() - mark.len()))
        && matches!(mark, "." | ")" | ":" | "a" | "b" | "c")
}

/// Whether the sender said each line. `is_first` says that they have said nothing before these.
pub(crate) fn said(lines: &[&str], is_first: bool, may_approve: bool) -> Vec<bool> {
    let mut kept = vec![false; lines.len()];
    let (mut has_said, mut in_signature, mut in_code, mut at) = (!is_first, false, false, 0);
    while let Some(&line) = lines.get(at) {
        let (text, rest) = (line.trim(), &lines[at + 1..]);
        let starts_paragraph = at == 0 || lines[at - 1].trim().is_empty();
        in_code ^= text.starts_with("```");
        if let Some(length) = disclaimer(&lines[at..], may_approve)
            .filter(|_| has_said && !in_code && (starts_paragraph || in_signature))
        {
            at += length;
            continue;
        }
        at += 1;
        if !has_said && is_greeting(text) && rest.iter().any(|line| !line.trim().is_empty()) {
            continue;
        }
        if text.is_empty() || in_code {
            kept[at - 1] = true;
        } else if is_device(text)
            || (has_said && starts_signature(text, rest, starts_paragraph && at > 1))
        {
            in_signature = has_said;
        } else if !(in_signature && is_signature(text, &lines[..at - 1], may_approve)) {
            (has_said, in_signature) = (true, false);
            kept[at - 1] = true;
        }
    }
    kept
}

fn is_greeting(line: &str) -> bool {
    after(line, FrameWord::Greeting).is_some_and(|name| is_name(name) && words(name).len() <= 2)
        && (line.ends_with([',', '!', ':']) || !line.contains(','))
}

/// "Sent from my iPhone".
fn is_device(line: &str) -> bool {
    after(line, FrameWord::Device).is_some_and(is_name)
}

fn starts_signature(line: &str, rest: &[&str], starts_paragraph: bool) -> bool {
    let next = rest.iter().map(|line| line.trim()).find(|line| !line.is_empty());
    if is_rule(line) {
        // Under a rule, "ERROR 504" is pasted and "Kim Doe" is not.
        let is_person = |line: &str| {
            is_name(line)
                && line.contains(char::is_lowercase)
                && !line.starts_with(char::is_numeric)
        };
        return next.is_none_or(|next| {
            is_person(next)
                || is_device(next)
                || is_sign_off(next)
                || FrameWord::Disclaimer.is_in(next)
        });
    }
    let is_short_name = |name: &str| {
        name.starts_with(char::is_uppercase) && is_name(name) && words(name).len() <= 3
    };
    // "-Kim", unlike the "- Redis" of a list.
    let is_dashed = line.strip_prefix(['-', '–', '—', '~', '/']).is_some_and(|name| {
        let name = if line.starts_with("- ") { name } else { name.trim_start_matches([' ', '-']) };
        is_short_name(name) && !name.contains(['/', '.'])
    });
    // With no sign-off, it takes a name above a job or a phone number.
    let mut card = rest.iter().take(6).take_while(|line| !line.trim().is_empty());
    let is_card = starts_paragraph
        && is_short_name(line)
        && words(line).len() > 1
        && card.clone().all(|line| is_name(line))
        && card.any(|line| line.contains(['@', '+', '|']) || FrameWord::Signature.is_in(line));
    is_sign_off(line) || is_dashed || is_card
}

/// "Best regards," or "Thanks, Kim".
fn is_sign_off(line: &str) -> bool {
    after(line, FrameWord::SignOff).is_some_and(|rest| {
        let is_parted = rest.starts_with([',', '!', '.', '/']) || rest.starts_with(" -");
        words(rest).is_empty() || (is_parted && is_name(rest) && words(rest).len() <= 3)
    })
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-_=*—–".contains(c)) && line.len() >= 2
}

/// Whether a line that follows a signature's start is a part of it.
fn is_signature(line: &str, before: &[&str], may_approve: bool) -> bool {
    let previous =
        before.iter().rev().take(3).map(|line| line.trim()).find(|line| !line.is_empty());
    let is_signer =
        previous.is_some_and(|line| is_rule(line) || (is_sign_off(line) && !has_signer(line)));
    // People sign "kim", too.
    if is_signer && words(line).len() == 1 && !FrameWord::Condition.is_in(line) {
        return line.chars().all(|c| c.is_alphabetic() || "-.".contains(c));
    }
    // Apart from the name, "Production Cluster" may be an afterthought.
    let is_apart = before.last().is_some_and(|line| line.trim().is_empty()) && !is_signer;
    let is_contact =
        line.contains(['@', '+', '|']) || line.contains("www.") || FrameWord::Signature.is_in(line);
    is_name(line) && !is_numbered(line) && (is_contact || !(is_apart && may_approve))
}

fn has_signer(sign_off: &str) -> bool {
    after(sign_off, FrameWord::SignOff).is_some_and(|rest| !words(rest).is_empty())
}

/// Whether the text is only names, jobs, numbers and addresses, and so says nothing.
fn is_name(text: &str) -> bool {
    let is_part = |chunk: &str| {
        let is_address = chunk.contains('@')
            || chunk.contains("://")
            || (chunk.trim_end_matches('.').contains('.') && Shape::of(chunk) != Shape::Path);
        let is_named = chunk.contains(char::is_uppercase) || !chunk.contains(char::is_alphabetic);
        is_address || is_named || words(chunk).iter().all(|word| FrameWord::Signature.has(word))
    };
    text.len() <= 160
        && text.split_whitespace().all(is_part)
        && !text.contains(['?', '=', ';', '{', '$', '€', '£', '%'])
        && !text.contains(" * ")
        && !FrameWord::Condition.is_in(text)
}

/// The rest of a line that opens with an entry of the section.
fn after(line: &str, section: FrameWord) -> Option<&str> {
    let length = section.opening(each_word(line).map(|word| text::hash(&word)))?;
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’');
    // A quoted or listed "thanks" is not the sender's own.
    line.starts_with(in_word).then(|| {
        (0..length).fold(line, |rest, _| {
            rest.trim_start_matches(|c| !in_word(c)).trim_start_matches(in_word)
        })
    })
}

/// The number of lines in the legal notice that starts these lines.
fn disclaimer(lines: &[&str], may_approve: bool) -> Option<usize> {
    const LONGEST: usize = 20;
    let length = lines.iter().take(LONGEST).take_while(|line| !line.trim().is_empty()).count();
    if length == 0 || !FrameWord::Disclaimer.is_in(lines[0]) {
        return None;
    }
    let text = lines[..length].join(" ");
    let is_whole =
        || text.split_terminator(". ").all(|sentence| FrameWord::Disclaimer.is_in(sentence));
    (FrameWord::Disclaimer.count(&words(&text)) >= 3 && (!may_approve || is_whole()))
        .then_some(length)
}
