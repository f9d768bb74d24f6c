//! Tells a prompt that opens a new topic from one that answers the agent or goes on with its work.
//!
//! Where the signs conflict, the prompt goes on with the work: silence costs less than nagging.

use std::collections::BTreeSet;

use super::Cue;
use super::transcript::Recent;
use crate::text::{Class, Lexicon, Shape, Token};

/// With fewer words and nothing that asks for work, a prompt is taken for a reply, as "use OAuth" is.
const FEWEST_WORDS: usize = 5;
/// Only so much of a reply's end is searched for a question.
const ENDING_BYTES: usize = 3000;

/// A prompt from its first word that matters: "ok, that's done. Now add search" from "add".
pub(super) struct Prompt<'a> {
    lexicon: &'a Lexicon,
    text: &'a str,
    words: Vec<Token>,
    /// The words before those say that the topic changes, as "unrelated, but" does.
    announces_switch: bool,
    /// They hold a yes or a no.
    opens_as_reply: bool,
}

impl<'a> Prompt<'a> {
    pub fn new(lexicon: &'a Lexicon, text: &'a str) -> Self {
        let tokens = lexicon.read(text);
        let (lead_in, rest) = tokens.split_at(lead_in_length(&tokens));
        Self {
            lexicon,
            text,
            words: rest.iter().copied().filter(|it| !it.shape.is_punctuation()).collect(),
            announces_switch: holds(lead_in, Cue::Switch),
            opens_as_reply: holds(lead_in, Cue::Reply),
        }
    }

    /// The text without its lead-in.
    pub fn request(&self) -> &'a str {
        self.words.first().map_or("", |first| &self.text[first.start as usize..])
    }

    pub fn opens_topic(&self, recent: &Recent) -> bool {
        let is_new = || {
            !self.points_back()
                && !awaits_answer(self.lexicon, &recent.reply)
                && self.is_mostly_new(&self.stems_in(recent))
        };
        self.stands_alone() && (self.announces_switch || is_new())
    }

    pub fn has_pointer(&self) -> bool {
        self.has(Class::Pronoun | Class::Pointer | Class::Earlier)
    }

    /// Whether it asks for work of its own, as far as its words alone can show.
    pub fn stands_alone(&self) -> bool {
        let is_only_details =
            self.subjects().next().is_some() && !self.is_mostly_new(&BTreeSet::new());
        let goes_on = self.opens_as_reply || self.has(Class::Earlier) || is_only_details;
        !self.words.is_empty() && (self.announces_switch || (self.asks_for_work() && !goes_on))
    }

    fn asks_for_work(&self) -> bool {
        let is_judgement = self.has(Class::Failure | Class::Quality | Class::Speed);
        self.has(Class::VERB)
            || holds(&self.words, Cue::Wish)
            || (is_judgement && self.has(Class::Auxiliary))
            || self.words.len() >= FEWEST_WORDS
    }

    /// "Add search to it" does, and so does "add search too". In "checkout is slow, fix it", the prompt names what is meant.
    pub fn points_back(&self) -> bool {
        let is_addition = self.words.last().is_some_and(|it| Cue::Addition.has(it.text(self.text)));
        let pointer = self.words.iter().position(|it| it.is(Class::Pronoun | Class::Pointer));
        let is_unnamed = |at: usize| {
            let before = &self.words[..at];
            match before.iter().filter(|it| it.is_content() || it.is(Class::Generic)).count() {
                0 => true,
                1 => before[at - 1].is(Class::Function),
                _ => false,
            }
        };
        is_addition || pointer.is_some_and(is_unnamed)
    }

    /// Whether most of what it names is neither known nor a detail that any piece of work has.
    fn is_mostly_new(&self, known: &BTreeSet<u32>) -> bool {
        let is_new = |it: &&Token| !known.contains(&it.stem(self.text)) && !self.is_detail(it);
        self.subjects().filter(is_new).count() * 2 > self.subjects().count()
    }

    /// The words that say what it is about.
    fn subjects(&self) -> impl Iterator<Item = &Token> {
        self.words.iter().filter(|it| it.is_content() || Cue::Product.has(it.text(self.text)))
    }

    fn is_detail(&self, token: &Token) -> bool {
        let word = token.text(self.text);
        token.is(Class::Docs | Class::Test | Class::Structure | Class::Operation)
            || Cue::Detail.has(word)
            || word.strip_suffix('s').is_some_and(|singular| Cue::Detail.has(singular))
    }

    fn stems_in(&self, recent: &Recent) -> BTreeSet<u32> {
        let stems = |text| self.lexicon.read(text).into_iter().map(move |it| it.stem(text));
        recent.earlier.iter().chain([&recent.reply]).map(String::as_str).flat_map(stems).collect()
    }

    fn has(&self, class: Class) -> bool {
        self.words.iter().any(|word| word.is(class))
    }
}

/// The number of tokens that only acknowledge the last turn or lead over to the next.
fn lead_in_length(tokens: &[Token]) -> usize {
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let cues = [Cue::LeadIn, Cue::Switch, Cue::Reply].into_iter();
        let phrase = cues.filter_map(|cue| cue.opening(hashes(rest))).max();
        let mark = token.shape.is_punctuation().then_some(1);
        let Some(length) = mark.or(phrase.max(remark_length(rest))) else { break };
        at += length;
    }
    at
}

/// The length of an opening clause that names nothing and asks for nothing, such as "that works great,".
fn remark_length(tokens: &[Token]) -> Option<usize> {
    let length = tokens.iter().position(|token| token.shape.is_punctuation())?;
    let matters = Class::VERB | Class::Failure | Class::Speed | Class::Earlier | Class::Negation;
    let is_idle = |token: &Token| !token.is_content() && !token.is(matters | Class::Generic);
    (length + 1 < tokens.len() && tokens[..length].iter().all(is_idle)).then_some(length)
}

/// Whether a reply asks something that any words might answer.
/// "Anything else?" does not, and neither does "Shall I add tests?", which takes a yes or a no.
fn awaits_answer(lexicon: &Lexicon, reply: &str) -> bool {
    let from = reply.len().saturating_sub(ENDING_BYTES);
    let ending = (from..reply.len()).find_map(|at| reply.get(at..)).unwrap_or_default();
    lexicon.read(ending).split_inclusive(Token::ends_sentence).any(|sentence| {
        let asks = sentence.iter().any(|token| token.shape == Shape::QuestionMark);
        let has_choice = sentence.iter().any(|token| token.text(ending) == "or")
            || sentence.iter().any(|token| token.is(Class::Asking));
        let is_offer = holds(sentence, Cue::Offer) && !has_choice;
        (asks || holds(sentence, Cue::Asking)) && !is_offer && !holds(sentence, Cue::Invitation)
    })
}

fn holds(tokens: &[Token], cue: Cue) -> bool {
    (0..tokens.len()).any(|at| cue.opening(hashes(&tokens[at..])).is_some())
}

fn hashes(tokens: &[Token]) -> impl Iterator<Item = u32> + Clone {
    tokens.iter().map(|token| token.hash)
}
