//! The whys themselves: list items or table rows to questions and answers.

use super::value::Why;
use crate::artifact::prose::{
    self, Item, Label, ListMarker, MarkdownLine, is_finished, is_rule, key, label, plain,
};

const ARROWS: [&str; 7] = ["→", "->", "=>", "⇒", "↳", "➜", "└─"];

/// Every list of whys in a section, and whether other text stood around them.
pub(super) fn chains(lines: &[MarkdownLine]) -> (Vec<Vec<Why>>, bool) {
    let filled: Vec<&MarkdownLine> = lines.iter().filter(|line| !line.is_blank()).collect();
    if let Some(whys) = table(&filled) {
        return (vec![whys], filled.iter().any(|line| !line.text.contains('|')));
    }
    if let [only] = filled[..] {
        return (vec![run_on(only)], false);
    }
    let lists = prose::lists(lines, starts_why);
    if lists.is_empty() {
        let sentences = filled.iter().all(|line| line.text.starts_with(char::is_uppercase));
        let whys = filled.iter().filter(|line| sentences && !line.opens_topic());
        return (vec![whys.map(|line| split(&line.text)).collect()], !sentences);
    }
    let mut used = 0;
    let mut read = |list: Vec<Item>| {
        let mut whys: Vec<Why> = Vec::new();
        for (index, item) in list.iter().enumerate() {
            let item = if index + 1 == list.len() { without_remarks(item) } else { item };
            used += item.iter().filter(|line| !line.is_blank()).count();
            let why = why(item);
            // Bullets at one level may take turns to ask and to answer.
            let may_answer = item[0].marker == Some(ListMarker::Bullet) && why.question.is_none();
            match whys.last_mut() {
                Some(last) if may_answer && last.answer.is_none() => last.answer = why.answer,
                _ => whys.push(why),
            }
        }
        whys
    };
    let chains = lists.into_iter().map(&mut read).collect();
    (chains, used < filled.len())
}

/// Whether the line asks why, with or without a label.
pub(super) fn asks_why(line: &MarkdownLine) -> bool {
    (opens_with_why(line) && line.text.contains('?')) || part(&line.text, Label::Asks).is_some()
}

fn opens_with_why(line: &MarkdownLine) -> bool {
    line.text.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("why"))
}

/// In a list without numbers, each question starts a why, however deep it is nested.
fn starts_why(item: Item, line: &MarkdownLine) -> bool {
    let is_numbered = |line: &MarkdownLine| {
        matches!(line.marker, Some(ListMarker::Number(_) | ListMarker::Named(_)))
    };
    let asks =
        |head: &MarkdownLine| opens_with_why(head) || part(&head.text, Label::Asks).is_some();
    asks_why(line) && item.first().is_none_or(|head| !is_numbered(head) && asks(head))
}

/// The last item without the paragraphs that follow its answer.
fn without_remarks(item: Item<'_>) -> Item<'_> {
    let mut has_answer = false;
    for (at, line) in item.iter().enumerate() {
        let is_apart = at > 0 && item[at - 1].is_blank() && !line.is_blank();
        let is_outside = is_apart && line.indent <= item[0].indent && line.marker.is_none();
        let is_answer =
            part(&line.text, Label::Answers).is_some() || line.text.starts_with("Because");
        if is_outside && !is_answer && (has_answer || line.text.starts_with('(')) {
            return &item[..at];
        }
        has_answer |= !line.is_heading && split(&line.text).answer.is_some();
    }
    item
}

fn why(item: Item) -> Why {
    let (mut asked, mut answered) = (Vec::new(), Vec::new());
    let mut in_code = false;
    for (at, line) in item.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let is_wrapped = at > 0 && line.indent <= item[0].indent && line.continues(&item[at - 1]);
        if line.fence().is_some() {
            in_code = !in_code;
        } else if in_code || is_wrapped {
            (if answered.is_empty() { &mut asked } else { &mut answered }).push(line.raw);
        } else if let Some(answer) = part(&line.text, Label::Answers) {
            answered.push(answer);
        } else if !answered.is_empty() {
            answered.push(&line.text);
        } else {
            asked.push(part(&line.text, Label::Asks).unwrap_or(&line.text));
        }
    }
    let asked = plain(&prose::join(asked));
    if answered.is_empty() {
        return split(&asked);
    }
    let answered = plain(&prose::join(answered));
    match split(&asked) {
        Why { question: None, answer } => Why { question: answer, answer: some(&answered) },
        Why { question, answer } => Why {
            question,
            answer: some(&prose::join([&answer.unwrap_or_default()[..], &answered])),
        },
    }
}

/// What follows a label such as `Q:` or `Answer 2:`.
fn part(text: &str, section: Label) -> Option<&str> {
    let (name, value) = label(without_arrow(text)).filter(|_| !text.starts_with(['<', '[']))?;
    section.has(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).then_some(value)
}

fn without_arrow(text: &str) -> &str {
    ARROWS.iter().find_map(|arrow| text.strip_prefix(arrow)).unwrap_or(text).trim_start()
}

/// One text as a question and its answer. Without a question, all of it is the answer.
pub(super) fn split(text: &str) -> Why {
    let Some(end) = question_end(text) else { return Why { question: None, answer: some(text) } };
    let (question, rest) = text.split_at(end);
    let rest = rest.strip_prefix("**").unwrap_or(rest).trim_start();
    let rest = ["- ", "— ", "– ", "—", ": "]
        .iter()
        .find_map(|dash| rest.strip_prefix(dash))
        .unwrap_or(rest);
    let answer = plain(without_arrow(rest));
    let answer = part(&answer, Label::Answers).filter(|value| !value.is_empty()).unwrap_or(&answer);
    Why { question: some(question.trim_start_matches("**")), answer: some(answer) }
}

/// Where the opening question ends. A question mark in quotes, code or a URL doesn't end it.
fn question_end(text: &str) -> Option<usize> {
    let is_why = text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("why "));
    let (mut in_code, mut in_quotes, mut quoted_mark) = (false, false, None);
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let is_apart =
            !text[end..].starts_with(|c: char| c.is_alphanumeric() || "=.)'".contains(c));
        match c {
            '`' => in_code = !in_code,
            '"' | '“' | '”' => in_quotes = !in_quotes,
            '?' if is_apart && (in_code || in_quotes) => quoted_mark = quoted_mark.or(Some(end)),
            '?' if is_apart => return Some(end),
            '？' => return Some(end),
            _ => {}
        }
    }
    let cue =
        || ARROWS.iter().chain(&[" Because", " - ", " — "]).filter_map(|cue| text.find(cue)).min();
    let unmarked = || cue().or((!is_finished(text)).then_some(text.len()));
    quoted_mark.filter(|_| in_code || in_quotes).or_else(|| is_why.then(unmarked)?)
}

fn some(text: &str) -> Option<String> {
    Some(plain(text)).filter(|text| !text.is_empty())
}

/// A whole list on one line: `1. … 2. … 3. …`.
fn run_on(line: &MarkdownLine) -> Vec<Why> {
    if line.marker.is_none() && !asks_why(line) {
        return Vec::new();
    }
    let (mut whys, mut rest) = (Vec::new(), &line.text[..]);
    for number in 2.. {
        let markers = [format!(" {number}. "), format!(" {number}) "), format!(" Why {number}: ")];
        let next = markers.iter().find_map(|marker| {
            let ends_item = |&(at, _): &(usize, &str)| {
                is_finished(&rest[..at]) || rest[..at].ends_with([';', ','])
            };
            rest.match_indices(marker).find(ends_item)
        });
        let Some((at, marker)) = next.filter(|_| number < 100) else { break };
        whys.push(split(&rest[..at]));
        rest = &rest[at + marker.len()..];
    }
    whys.push(split(rest));
    whys
}

/// The rows of a table, if the section is one.
fn table(lines: &[&MarkdownLine]) -> Option<Vec<Why>> {
    let rule = lines.iter().position(|line| is_rule(line));
    let first = rule.or_else(|| lines.first()?.text.starts_with('|').then_some(0))?;
    if lines[..first].iter().any(|line| line.marker.is_some()) {
        return None;
    }
    let rows = lines[first..].iter().take_while(|line| line.text.contains('|'));
    let (mut whys, mut has_first_column): (Vec<Why>, _) = (Vec::new(), false);
    for cells in rows.filter(|line| !is_rule(line)).map(|line| prose::cells(&line.text)) {
        // A row with nothing in the first column goes on with the one above.
        let is_wrapped = has_first_column && cells[0].is_empty();
        has_first_column |= !cells[0].is_empty();
        match whys.last_mut().filter(|_| is_wrapped) {
            Some(last) => {
                let parts = last.answer.iter().chain(&cells).map(String::as_str);
                last.answer = some(&prose::join(parts));
            }
            None => whys.push(row(cells)),
        }
    }
    Some(whys)
}

fn row(cells: Vec<String>) -> Why {
    let is_counter = |cell: &String| {
        let bare = MarkdownLine::new(cell);
        bare.text.is_empty() || key(cell).parse::<u8>().is_ok() || Label::Ordinal.has(&key(cell))
    };
    let cells = cells.into_iter();
    let cells: Vec<String> = cells.skip_while(is_counter).filter(|cell| !cell.is_empty()).collect();
    match &cells[..] {
        [] => Why::default(),
        [only] => split(only),
        [question, rest @ ..] => {
            Why { question: some(&MarkdownLine::new(question).text), answer: some(&rest.join(" ")) }
        }
    }
}
