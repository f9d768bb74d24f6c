//! Tells the sender's lines from the earlier mail that their program has quoted.
//!
//! The history starts under a heading ("On Monday, Kim wrote:", or a block of headers) or with a
//! line of ours. Headings are known mostly by their shape and by what follows, so any language will do.

use super::sent::Sent;
use super::{MailWord, SUBJECT, is_numbered, words};
use crate::text;
use crate::wrapping::signature::FrameWord;

/// Lines of the sender's that stand together.
pub(super) struct Passage<'a> {
    /// The number of the quoted question that they stand under.
    pub question: Option<usize>,
    pub lines: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Quoting {
    /// No heading has come yet, so a `>` line may be the sender's own.
    #[default]
    NotYet,
    /// The history's lines start with `>`.
    Marked,
    /// The history follows as it was sent.
    Unmarked,
}

#[derive(Default)]
struct Reader<'a> {
    passages: Vec<Passage<'a>>,
    quoting: Quoting,
    /// Where the last line of ours ended in our mail.
    place: usize,
    /// The questions that were quoted since the sender's last line.
    quoted: Vec<usize>,
    /// Whether the last line was history.
    in_history: bool,
    /// Whether the last passage stands under several questions, with no history after it.
    is_under_all: bool,
}

pub(super) fn passages<'a>(lines: &[&'a str], sent: &Sent, may_approve: bool) -> Vec<Passage<'a>> {
    let (mut reader, mut at) = (Reader::default(), 0);
    while at < lines.len() {
        let is_introduced = at > 0 && lines[at - 1].trim_end().ends_with(':');
        if let Some(length) = heading(&lines[at..], sent, is_introduced, reader.place > 0) {
            at += length;
            let next = lines[at..].iter().find(|line| !is_blank(line));
            let is_marked = next.is_some_and(|line| is_quoted(line));
            // What lies under a second heading was written before our mail.
            if reader.quoting == Quoting::Unmarked && reader.place > 0 && !is_marked {
                break;
            }
            reader.quoting = if is_marked { Quoting::Marked } else { Quoting::Unmarked };
            reader.in_history = true;
        } else if is_quoted(lines[at]) {
            let length = lines[at..].iter().take_while(|line| is_quoted(line)).count();
            reader.quotation(&lines[at..at + length], sent, may_approve);
            at += length;
        } else {
            reader.line(lines[at], sent, may_approve);
            at += 1;
        }
    }
    // A reply below the whole quotation is not about its last question alone.
    let tied = reader.passages.iter().filter(|passage| passage.question.is_some()).count();
    if let Some(last) = reader.passages.last_mut().filter(|_| reader.is_under_all && tied == 1) {
        last.question = None;
    }
    reader.passages
}

impl<'a> Reader<'a> {
    fn quotation(&mut self, lines: &[&'a str], sent: &Sent, may_approve: bool) {
        let is_ours = |line: &&str| is_ours(line, sent);
        if self.quoting == Quoting::NotYet && !lines.iter().any(is_ours) {
            return lines.iter().for_each(|line| self.keep(line));
        }
        let last = lines.iter().rposition(is_ours).unwrap_or(0);
        for (at, line) in lines.iter().enumerate() {
            let text = unquoted(line);
            if let Some(end) = sent.find(text, self.place) {
                self.pass(end, sent);
            } else if let Some((number, answer)) = sent.answered(text) {
                self.answer(number, answer);
            } else if may_approve && !is_blank(text) && !is_quoted(text) {
                // The sender may have typed into the quotation. Around it, a host may have added lines.
                let is_inside = self.place > 0 && at < last;
                if is_inside || FrameWord::Condition.is_in(text) {
                    self.keep(line);
                }
            } else if is_question(text) {
                // One that has been answered since keeps the number that it was shown with.
                let number = text.split('.').next().and_then(|number| number.parse::<usize>().ok());
                self.quoted.extend(number);
                self.in_history = true;
            } else {
                self.in_history = true;
            }
        }
    }

    fn line(&mut self, line: &'a str, sent: &Sent, may_approve: bool) {
        if is_blank(line) {
            if !self.in_history {
                self.keep(line);
            }
            return;
        }
        if let Some((number, answer)) = sent.answered(line.trim()) {
            return self.answer(number, answer);
        }
        // Our mail runs forwards, so an option that is repeated below it is the sender's pick.
        let end = sent.find(line, self.place).filter(|&end| end > self.place);
        match (self.quoting, end) {
            (Quoting::Unmarked, Some(end)) => self.pass(end, sent),
            (Quoting::NotYet, Some(end))
                if words(line).len() > 3 && self.opens(line, end, sent) =>
            {
                self.quoting = Quoting::Unmarked;
                self.pass(end, sent);
            }
            (Quoting::Unmarked, None) if !self.may_be_own(line, sent, may_approve) => {
                if is_question(line.trim()) {
                    self.quoted.clear();
                    self.place = 0;
                }
                self.in_history = true;
            }
            _ => self.keep(line),
        }
    }

    /// Whether a line of ours starts a copy of our mail. An option is more likely a pick.
    fn opens(&self, line: &str, end: usize, sent: &Sent) -> bool {
        self.place == 0 && (sent.question(end).is_none() || is_question(line.trim()))
    }

    /// In unmarked history, a line that we don't know may also be from an earlier mail of ours.
    fn may_be_own(&self, line: &str, sent: &Sent, may_approve: bool) -> bool {
        match may_approve {
            true => self.place > 0 || FrameWord::Condition.is_in(line),
            false => {
                !is_question(line.trim())
                    && self.place > 0
                    && (sent.question(self.place).is_some() || sent.is_end(self.place))
            }
        }
    }

    fn pass(&mut self, end: usize, sent: &Sent) {
        (self.place, self.in_history, self.is_under_all) = (end, true, false);
        match sent.question(end) {
            Some(number) if self.quoted.last() != Some(&number) => self.quoted.push(number),
            Some(_) => {}
            None => self.quoted.clear(),
        }
    }

    fn answer(&mut self, number: usize, answer: &'a str) {
        self.passages.push(Passage { question: Some(number), lines: vec![answer] });
        self.quoted.clear();
        (self.in_history, self.is_under_all) = (false, false);
    }

    fn keep(&mut self, line: &'a str) {
        match self.passages.last_mut().filter(|_| !self.in_history) {
            Some(passage) => passage.lines.push(line),
            None => {
                self.is_under_all = self.quoted.len() > 1;
                self.passages.push(Passage { question: self.quoted.pop(), lines: vec![line] });
                self.quoted.clear();
            }
        }
        self.in_history = false;
    }
}

/// The number of lines in the heading that starts these lines. A sender who pastes headers
/// introduces them with a colon.
fn heading(lines: &[&str], sent: &Sent, is_introduced: bool, is_below_ours: bool) -> Option<usize> {
    const MOST_HEADERS: usize = 10;
    if is_blank(lines[0]) || is_quoted(lines[0]) || is_numbered(lines[0]) {
        return None;
    }
    let next = |at: usize| lines[at..].iter().take(4).find(|line| !is_blank(line)).copied();
    let precedes_ours = |at: usize| next(at).is_some_and(|line| is_ours(line, sent));

    // "-----Original Message-----" or a line of underscores, and the headers below it.
    let is_rule = ["---", "___", "===", "———"].iter().any(|rule| lines[0].trim().starts_with(rule));
    let blanks = lines[1..].iter().take(2).take_while(|line| is_blank(line)).count();
    let start = if is_rule { 1 + blanks } else { 0 };
    let block = lines[start..].iter().take(MOST_HEADERS).take_while(|line| !is_blank(line));
    let block: Vec<_> = block.take_while(|line| !is_quoted(line) && !is_ours(line, sent)).collect();
    let end = start + block.len();
    if let Some(first) = block.first().and_then(|line| header(line)) {
        let headers = block.iter().filter(|line| header(line).is_some()).count();
        let is_from = MailWord::From.has(&first.to_lowercase());
        // Other headers may be a record or a mail that the sender shows us.
        let is_of_ours = precedes_ours(end) || block.iter().any(|line| line.contains(SUBJECT));
        let is_dated = block[1..].iter().any(|line| has_date(line)) && !has_date(block[0]);
        let is_likely = is_rule || ((is_below_ours || sent.is_unknown()) && is_dated);
        let is_known = (is_from || block[0].contains('@')) && is_of_ours;
        if headers >= 2 && (is_known || (is_from && is_likely && !is_introduced)) {
            return Some(end);
        }
    }
    if is_rule {
        let is_titled = lines[0].to_lowercase().contains("original message");
        return (is_titled || precedes_ours(1)).then_some(1);
    }

    // "On …, … wrote:", which is often wrapped.
    let is_attribution = |length: usize| {
        let text = lines[..length].join(" ");
        let (wrote, is_dated) = (MailWord::Wrote.is_in(&text), has_date(&text));
        let (has_address, has_colon) = (text.contains('@'), text.trim_end().ends_with([':', '：']));
        let signs =
            [wrote, is_dated, has_address, has_colon].into_iter().filter(|&sign| sign).count();
        let precedes_quote = next(length).is_none_or(is_quoted);
        (signs >= 2 && precedes_ours(length))
            || (signs >= 3 && precedes_quote && (wrote || has_address && is_dated))
            || signs == 4
            || (wrote && has_colon && precedes_quote && text.starts_with("On "))
    };
    if lines[0].len() > 300 {
        return None;
    }
    // The first of two lines belongs to it only if the second can't be its start.
    let is_wrapped = lines.get(1).is_some_and(|second| {
        let is_tail = second.trim_start().starts_with('<')
            || second.split_whitespace().next().is_some_and(|word| word.contains('@'))
            || (has_date(lines[0]) && words(second).len() <= 4);
        let is_head = has_date(lines[0]) || lines[0].starts_with("On ");
        is_head && is_tail && !has_date(second) && !is_quoted(second) && !is_blank(second)
    });
    [2, 1].into_iter().find(|&length| (length == 1 || is_wrapped) && is_attribution(length))
}

/// The name of a line such as "Sent: Monday" or "*Von:* Kim".
fn header(line: &str) -> Option<&str> {
    let name = line.split_once([':', '：'])?.0.trim_matches(|c| c == '*' || text::is_blank(c));
    let is_name = name.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '-'));
    (is_name && (1..=3).contains(&name.split_whitespace().count())).then_some(name)
}

/// Whether the text has a year or a time of day.
fn has_date(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let is_time =
        |bytes: &[u8]| bytes[1] == b':' && [0, 2, 3].iter().all(|&at| bytes[at].is_ascii_digit());
    text.split(|c: char| !c.is_ascii_digit()).any(is_year)
        || text.as_bytes().windows(4).any(is_time)
}

/// Whether the line is from our mail, or has the look of an earlier one.
fn is_ours(line: &str, sent: &Sent) -> bool {
    let text = unquoted(line);
    sent.find(text, 0).is_some() || sent.answered(text).is_some() || is_question(text)
}

fn is_question(text: &str) -> bool {
    is_numbered(text) && text.ends_with('?')
}

fn is_quoted(line: &str) -> bool {
    line.trim_start().starts_with('>')
}

fn unquoted(line: &str) -> &str {
    let line = line.trim();
    line.strip_prefix('>').unwrap_or(line).trim_start()
}

fn is_blank(line: &str) -> bool {
    line.chars().all(text::is_blank)
}
