//! `clarigate answer`: gives a saved conversation one reply, and goes on as far as that allows.

use clarigate::{Answers, Event, EventKind, View};

use crate::args::Answer;
use crate::conversation::Conversation;
use crate::error::{Error, Exit, Result};
use crate::person::Person;
use crate::store::Store;

pub fn run(args: &Answer) -> Result<Exit> {
    let config = args.flags.config()?;
    let store = Store::open()?;
    let view = store.load(&args.id)?.view()?;
    let conversation =
        Conversation::new(&args.flags, config, store, Person::Absent, args.id.clone())?;
    let step = match (event(args, &view)?, &args.file) {
        (Some(event), _) => {
            // What was typed into the file still counts. It could end the round, so not before these two.
            if args.retry.is_none() && !conversation.is_cancelled_by(&event)? {
                conversation.take_own_file()?;
            }
            Some(conversation.hear(event)?)
        }
        (None, Some(path)) => conversation.take_file(path)?,
        (None, None) => conversation.take_own_file()?,
    };
    let nothing = || {
        let path = args.file.clone().unwrap_or(conversation.answers_path());
        let cause = match args.file.is_some() || path.exists() {
            true => format!("{}: no answer is filled in", path.display()),
            false => "give your own words, QUESTION=ANSWER pairs, --skip or --cancel".to_owned(),
        };
        Error::new("invalid_argument", cause)
    };
    let step = step.ok_or_else(nothing)?;
    conversation.run(step)
}

/// The reply that the command line holds, if any.
fn event(args: &Answer, view: &View) -> Result<Option<Event>> {
    let kind = match args {
        Answer { skip: true, .. } => EventKind::Skip {},
        Answer { cancel: true, .. } => EventKind::Cancel {},
        Answer { resume: true, .. } => EventKind::Resume {},
        Answer { retry: Some(guidance), .. } => {
            EventKind::Retry { guidance: guidance.clone(), keep_questions: None }
        }
        Answer { text: Some(text), .. } => EventKind::Message { text: text.clone() },
        Answer { words, .. } if words.is_empty() => return Ok(None),
        Answer { words, .. } => return from_words(words, view).map(Some),
    };
    Ok(Some(kind.into()))
}

fn from_words(words: &[String], view: &View) -> Result<Event> {
    let is_open = |id: &str| view.questions.iter().any(|question| question.id == id);
    let pairs = words.iter().filter_map(|word| word.split_once('='));
    let pairs: Vec<_> =
        pairs.filter(|(id, _)| is_open(id) || !id.contains(char::is_whitespace)).collect();
    if pairs.len() < words.len() && !pairs.iter().any(|(id, _)| is_open(id)) {
        return Ok(Event::message(words.join(" ")));
    }
    let answers: Answers =
        pairs.iter().map(|&(id, answer)| (id.to_owned(), answer.into())).collect();
    if answers.len() < words.len() {
        let cause = "give each question one QUESTION=ANSWER pair, in quotes if it has spaces; \
            or give your own words with --text";
        return Err(Error::new("invalid_argument", cause));
    }
    Ok(Event::answers(answers))
}
