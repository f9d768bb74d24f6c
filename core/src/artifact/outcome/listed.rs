//! Reads the plain text around a verdict: a reason, a score and a list of questions.

use super::asked::{DraftQuestion, choice};
use super::draft::OutcomeDraft;
use super::value::AgentAssessment;
use crate::artifact::prose::{
    self, Item, Label, ListMarker, MarkdownLine, after_marks, is_cut_off, is_finished, key, label,
    plain, rating,
};
use crate::types::{Choice, Problem, ProblemCode};

/// Takes the labelled reason and assessment out of the lines, and leaves blank lines there.
pub(super) fn take_fields(lines: &mut [MarkdownLine], draft: &mut OutcomeDraft) {
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        let Some((is_score, value)) = field(line) else {
            at += 1;
            continue;
        };
        let below = &lines[at + 1..];
        let gap = below.iter().take_while(|line| value.is_empty() && line.is_blank()).count();
        let wraps = |line: &&MarkdownLine| {
            let is_other = line.marker.is_some() || line.opens_topic() || line.text.ends_with('?');
            !line.is_blank() && !is_other && line.fence().is_none() && field(line).is_none()
        };
        let length = gap + below[gap..].iter().take_while(wraps).count();
        let text = plain(&prose::join(
            [value].into_iter().chain(below[..length].iter().map(|line| &line.text[..])),
        ));
        if !is_score {
            draft.reason.get_or_insert(text);
        } else if !text.is_empty() {
            draft.assessment.get_or_insert(assessment(&text));
        }
        lines[at..=at + length].fill(MarkdownLine::default());
        at += length + 1;
    }
}

/// Whether an outer line gives the assessment or the reason, and its value.
fn field<'a>(line: &'a MarkdownLine) -> Option<(bool, &'a str)> {
    let (name, value) = label(&line.text).filter(|_| line.marker.is_none() && line.indent < 2)?;
    let is_score = Label::Assessment.has(&name);
    (is_score || Label::Reason.has(&name)).then_some((is_score, value))
}

pub(super) fn assessment(text: &str) -> AgentAssessment {
    let rated = rating(text);
    let reason = after_marks(rated.map_or(text, |(_, rest)| rest), "-–—:,.)");
    AgentAssessment {
        score: rated.map(|(score, _)| score),
        reason: Some(reason.to_owned()).filter(|reason| !reason.is_empty()),
    }
}

/// The paragraph that opens the lines, if it is prose.
pub(super) fn opening(lines: &[MarkdownLine]) -> Option<String> {
    let rest = lines.iter().skip_while(|line| line.is_blank());
    let paragraph = rest.take_while(|line| {
        !line.is_blank()
            && line.marker.is_none()
            && line.fence().is_none()
            && !line.text.ends_with('?')
    });
    Some(prose::join(paragraph.map(|line| &line.text[..]))).filter(|text| !text.is_empty())
}

/// The questions in the lines. `may_be_cut` says that the reply ends with them, for no known reason.
pub(super) fn questions(
    lines: &[MarkdownLine],
    may_be_cut: bool,
) -> Result<Vec<DraftQuestion>, Problem> {
    let mut found = Vec::new();
    let mut rest = lines;
    let is_listed = lines.iter().any(|line| line.marker.is_some() && line.text.contains('?'));
    if !is_listed && let Some(rows) = table(lines, may_be_cut) {
        return rows;
    }
    // Without list markers, each line with a question mark is a question.
    let is_bare = |line: &MarkdownLine| {
        !is_listed
            && line.marker.is_none()
            && line.text.contains(['?', '？'])
            && !line.text.starts_with('|')
    };
    let starts_question = |item: Item, line: &MarkdownLine| {
        is_bare(line) && item.first().is_none_or(|head| head.marker.is_none())
    };
    // Questions may be grouped under headings. A list under a later one counts if it asks something.
    loop {
        let items: Vec<Item> = prose::lists(rest, starts_question).into_iter().flatten().collect();
        let Some(last) = items.last().and_then(|item| item.last()) else { break };
        if items
            .iter()
            .any(|item| is_bare(&item[0]) && item[0].text.starts_with(char::is_lowercase))
        {
            return Err(Problem::new(ProblemCode::Shape, "questions", "they must be a list"));
        }
        let asked = group(&items);
        if rest.len() == lines.len() || asked.iter().any(|it| it.text.contains('?')) {
            found.extend(asked);
        }
        let used = rest.iter().position(|line| std::ptr::eq(line, last));
        rest = &rest[used.map_or(rest.len(), |at| at + 1)..];
    }
    if may_be_cut && is_cut(&found, lines) {
        return Err(Problem::new(ProblemCode::Truncated, "questions", "the list is cut off"));
    }
    Ok(found)
}

/// The rows of a table that has a column of questions. Other columns may give their details.
fn table(lines: &[MarkdownLine], may_be_cut: bool) -> Option<Result<Vec<DraftQuestion>, Problem>> {
    let rule = lines.iter().position(prose::is_rule)?;
    let header = &lines[rule.checked_sub(1)?].text;
    let names = prose::cells(header);
    let column = names.iter().position(|name| Label::QuestionText.has(&key(name)))?;
    let below = &lines[rule + 1..];
    let (rows, rest) = below.split_at(below.iter().take_while(|it| it.text.contains('|')).count());
    let is_whole = |row: &MarkdownLine| {
        prose::cells(&row.text).len() == names.len()
            && row.text.ends_with('|') == header.ends_with('|')
    };
    if may_be_cut && rest.is_empty() && !rows.last().is_some_and(is_whole) {
        return Some(Err(Problem::new(
            ProblemCode::Truncated,
            "questions",
            "the table is cut off",
        )));
    }
    if rest.iter().any(|line| line.text.contains('?')) {
        return Some(Err(Problem::new(ProblemCode::Shape, "questions", "they must be one list")));
    }
    let read = |row: &MarkdownLine| {
        let mut asked = DraftQuestion::default();
        for (at, (name, cell)) in names.iter().zip(prose::cells(&row.text)).enumerate() {
            if at == column {
                asked.text = cell;
            } else {
                add_detail(&key(name), &cell, &mut asked);
            }
        }
        asked
    };
    Some(Ok(rows.iter().map(read).collect()))
}

fn is_cut(found: &[DraftQuestion], lines: &[MarkdownLine]) -> bool {
    let Some(end) = lines.iter().rfind(|line| !line.is_blank()) else { return false };
    let Some((last, earlier)) = found.split_last() else { return false };
    let in_question = last.text.ends_with(&end.text);
    // A last bullet of a few words is as likely half a question as an option.
    let is_outer = end.marker == Some(ListMarker::Bullet)
        && lines.iter().any(|line| {
            line.marker == end.marker && line.indent == end.indent && line.text.ends_with('?')
        });
    let ends_sentences = is_outer || in_question && earlier.iter().all(|it| is_finished(&it.text));
    end.text.is_empty()
        || (end.opens_topic() && !end.text.ends_with('?'))
        || is_cut_off(&end.text, ends_sentences)
}

/// The questions of one list. A bullet of a few words after a question is an option for it.
fn group(items: &[Item]) -> Vec<DraftQuestion> {
    let mut found: Vec<DraftQuestion> = Vec::new();
    for item in items {
        let MarkdownLine { marker, text, .. } = &item[0];
        let is_brief = text.split(' ').count() <= 3 && !is_finished(text) && !text.ends_with(':');
        let is_option = is_brief
            && *marker == Some(ListMarker::Bullet)
            && item[1..].iter().all(MarkdownLine::is_blank);
        match found.last_mut() {
            Some(last) if is_option && last.text.ends_with('?') => last.options.push(option(text)),
            _ => found.extend(read(item)),
        }
    }
    found
}

/// An item's question, or its questions if the item only names their topic.
fn read(item: Item) -> Vec<DraftQuestion> {
    let head = &item[0];
    let is_nested = |line: &&MarkdownLine| line.marker.is_some() && line.text.ends_with('?');
    let inner: Vec<&MarkdownLine> = item[1..].iter().filter(is_nested).collect();
    if inner.len() > 1 && !head.text.contains('?') {
        let header = head.text.trim_end_matches(':');
        let asked = |line: &MarkdownLine| DraftQuestion {
            text: line.text.clone(),
            header: header.to_owned(),
            ..DraftQuestion::default()
        };
        return inner.into_iter().map(asked).collect();
    }
    let mut asked = DraftQuestion::default();
    let mut words = Vec::new();
    match topic(item) {
        Some((header, text)) => {
            asked.header = header.to_owned();
            words.push(text);
        }
        None => words.push(&head.text),
    }
    for (before, line) in item.iter().zip(&item[1..]) {
        if line.is_blank() || line.fence().is_some() || take_detail(line, &mut asked) {
            continue;
        }
        let has_asked = words.last().is_some_and(|text| is_finished(text));
        if line.marker.is_some() && !line.text.ends_with('?') {
            asked.options.push(option(&line.text));
        } else if (before.is_blank() || before.fence().is_some())
            && line.indent <= head.indent
            && has_asked
        {
            break;
        } else if let Some(last) = asked.options.last_mut().filter(|_| line.marker.is_none()) {
            let end =
                if last.description.is_empty() { &mut last.label } else { &mut last.description };
            end.extend([if end.is_empty() { "" } else { " " }, &line.text]);
        } else {
            words.push(&line.text);
        }
    }
    let text = plain(&prose::join(words));
    let unlabelled =
        label(&text).filter(|(name, _)| Label::Asks.has(name) && !prose::is_template_blank(&text));
    asked.text = unlabelled.map_or(&text[..], |(_, value)| value).to_owned();
    vec![asked]
}

/// The bold topic before a question, and the rest of its line: `**Storage:** Where …?`.
fn topic<'a>(item: &'a [MarkdownLine]) -> Option<(&'a str, &'a str)> {
    let head = item.first().filter(|head| head.is_decorated && !head.text.is_empty())?;
    let split = [": ", " - ", " — "].iter().find_map(|mark| head.text.split_once(mark));
    let asks_below = item[1..].iter().any(|line| line.text.ends_with('?'));
    let (name, rest) =
        split.or_else(|| asks_below.then(|| (head.text.trim_end_matches(':'), "")))?;
    let is_set_apart = rest.is_empty() || !head.raw.contains(&head.text);
    (is_set_apart
        && name.split(' ').count() <= 3
        && !name.contains('?')
        && !Label::Asks.has(&key(name)))
    .then_some((name, rest))
}

/// Reads a line such as `Header: Storage` or `Options: a, b` into the question.
fn take_detail(line: &MarkdownLine, asked: &mut DraftQuestion) -> bool {
    let labelled = label(&line.text).filter(|_| line.text.contains(':'));
    labelled.is_some_and(|(name, value)| add_detail(&name, value, asked))
}

/// Tells whether the name is that of a question's detail.
fn add_detail(name: &str, value: &str, asked: &mut DraftQuestion) -> bool {
    if Label::Options.has(name) {
        let list = value.trim_start_matches('[').trim_end_matches([']', '.']);
        let separator = ["|", ";", " / "].into_iter().find(|mark| list.contains(mark));
        let labels = list.split(separator.unwrap_or(", ")).filter(|label| !label.is_empty());
        asked
            .options
            .extend(labels.map(|label| choice(&plain(label.trim_start_matches("or ")), "")));
    } else if Label::Header.has(name) {
        asked.header = plain(value);
    } else if Label::QuestionType.has(name) {
        asked.r#type = Some(plain(value));
    } else if Label::AllowOther.has(name) {
        asked.allow_other = Some(!Label::Denial.has(&key(value)));
    } else if Label::Why.has(name) {
        asked.why = plain(value);
    } else {
        return false;
    }
    true
}

fn option(text: &str) -> Choice {
    let text = ["[ ] ", "( ) "].iter().find_map(|tick| text.strip_prefix(tick)).unwrap_or(text);
    let split = [" - ", " — ", " – ", ": "].iter().filter_map(|mark| text.split_once(mark));
    let (label, description) = split.min_by_key(|(label, _)| label.len()).unwrap_or((text, ""));
    choice(&plain(label), description)
}
