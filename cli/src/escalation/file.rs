//! The file that a person fills in.
//!
//! Every line that Clarigate writes is a comment or an answer's label, so no text in a request or a
//! question can pass for an answer.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use clarigate::{Answer, Answers, Event, FlowName, QuestionType, Step, View};

use crate::error::{Error, Result};
use crate::input::Input;
use crate::store::Store;
use crate::underline::shorten;
use crate::{output, person};

/// A plain `#` would swallow an answer such as "#123 has the details".
const COMMENT: &str = "#:";
const HEADING: &str = "#: Clarigate conversation ";
const LABEL: &str = "Answer [";
const EARLIER: &str = "old.txt";
const WIDTH: usize = 80;

/// Writes the open questions. An earlier file may hold someone's work, and is kept beside it.
pub fn write(store: &Store, view: &View) -> Result<()> {
    let path = store.answers_path(&view.id);
    store.locked(|| {
        if path.exists() {
            fs::rename(&path, path.with_extension(EARLIER))
                .map_err(|error| Error::from(error).at(path.display()))?;
        }
        store.write(&path, &render(view))
    })
}

/// Empties the file once its answers are taken: it then holds the questions still open, if any.
pub fn clear(store: &Store, step: &Step) -> Result<()> {
    let path = store.answers_path(step.state.id());
    match step.effect.is_none() && !step.questions.is_empty() {
        true => store.write(&path, &render(&step.state.view()?)),
        false => fs::remove_file(&path).map_err(|error| Error::from(error).at(path.display())),
    }
}

/// Removes the file and the one before it, with whatever was typed into them.
pub fn remove(store: &Store, id: &str) -> Result<()> {
    let path = store.answers_path(id);
    for path in [path.with_extension(EARLIER), path] {
        match fs::remove_file(&path) {
            Err(error) if path.exists() => return Err(Error::from(error).at(path.display())),
            _ => {}
        }
    }
    Ok(())
}

/// The answers that are filled in, if any.
///
/// The event's id stands for this saving of the file, so the core takes it only once.
pub fn read(path: &Path, view: &View) -> Result<Option<Event>> {
    let text = Input::open(path)?.text()?;
    let answers = parse(&text, view).map_err(|error| error.at(path.display()))?;
    if answers.is_empty() {
        return Ok(None);
    }
    let mut event = Event::answers(answers);
    event.id = path.metadata().and_then(|file| file.modified()).ok().map(|saved_at| {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((saved_at, text));
        format!("file-{hash:016x}")
    });
    Ok(Some(event))
}

fn render(view: &View) -> String {
    let (id, is_form) = (&view.id, view.flow == FlowName::Form);
    let request = shorten(view.title.as_ref().unwrap_or(&view.request), 5 * WIDTH);
    let mut file = format!("{HEADING}{id}\n");
    file += &comment(&format!(
        "\nRequest: {request}\n\n{}\n\n\
        Type after each \"Answer\" label, on as many lines as you need. An empty answer stays open. \
        Save the file, then run:\n\n  clarigate answer {id}",
        view.message.as_deref().unwrap_or_default()
    ));
    for question in &view.questions {
        let mut lines = vec![format!("{} ({})", question.text, question.importance)];
        lines.extend(Some(question.why.clone()).filter(|why| !why.is_empty()));
        for (number, choice) in (1..).zip(&question.options) {
            // A form takes its options by name, since they may be numbers themselves.
            let mark = if is_form { "-".to_owned() } else { format!("{number}.") };
            lines.push(format!("  {mark} {}", person::describe(choice)));
        }
        match question.r#type {
            _ if question.options.is_empty() || is_form => {}
            QuestionType::Checkbox => lines.push("Numbers (1, 2), or your own words.".into()),
            _ => lines.push("A number, or your own words.".into()),
        }
        file += &format!("\n{}{LABEL}{}]: \n", comment(&lines.join("\n")), key(&question.id));
    }
    file
}

fn comment(text: &str) -> String {
    let text = output::printable(text);
    let lines = textwrap::wrap(&text, textwrap::Options::new(WIDTH).break_words(false));
    lines.iter().map(|line| format!("{COMMENT} {line}").trim_end().to_owned() + "\n").collect()
}

/// A question's id, in characters that can't end its label.
fn key(id: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    id.chars().map(|c| if plain(c) { c.into() } else { c.escape_unicode().to_string() }).collect()
}

fn parse(text: &str, view: &View) -> Result<Answers> {
    let mut typed = BTreeMap::<&str, String>::new();
    let mut current = None;
    for (number, line) in (1..).zip(text.lines()) {
        let wrong =
            |cause: String| Err(Error::new("invalid_argument", cause).at(format!("line {number}")));
        if let Some(id) =
            line.trim().strip_prefix(HEADING).filter(|id| number == 1 && *id != view.id)
        {
            return wrong(format!("the file is for the conversation `{id}`"));
        } else if line.trim_start().starts_with(COMMENT) {
            current = None;
        } else if let Some((key, start)) = label(line) {
            if typed.insert(key, start.to_owned()).is_some() {
                return wrong(format!("`{key}` is answered twice; keep one"));
            }
            current = Some(key);
        } else if let Some(answer) = current.and_then(|key| typed.get_mut(key)) {
            answer.extend(["\n", line]);
        } else if !line.trim().is_empty() {
            return wrong(format!(
                "this belongs to no question; put it after an `{LABEL}…]:` label"
            ));
        }
    }
    let known = view.questions.iter().map(|question| &question.id).chain(view.values.keys());
    let ids: BTreeMap<_, _> = known.map(|id| (key(id), id.as_str())).collect();
    let filled = typed.into_iter().filter(|(_, answer)| !answer.trim().is_empty());
    let by_id = filled.map(|(key, answer)| (ids.get(key).copied().unwrap_or(key), answer));
    Ok(by_id.map(|(id, answer)| (id.to_owned(), Answer::from(answer.trim()))).collect())
}

/// The key in a label, and what follows it on the line.
fn label(line: &str) -> Option<(&str, &str)> {
    let (start, rest) = line.split_once('[')?;
    let (key, rest) = rest.split_once(']')?;
    let answer = rest.trim_start().strip_prefix(':').unwrap_or(rest);
    start.trim().eq_ignore_ascii_case("answer").then_some((key.trim(), answer))
}
