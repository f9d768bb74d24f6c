//! Reads what a person sends back, and says what it does. The flows act on that, and never look at words.
//!
//! "1b, and why do you need the second?" makes two [`Move`]s: it picks an option, and it asks back.
//! Reading has two steps. A team's phrases and a small learned model first tell whether the text
//! answers at all ([`Act`]). It is then tied to a question: by its number, by an option that it
//! names, or else by a second learned model. What can't be told is [`Move::Unknown`], and settles nothing.

mod act;
mod agreement;
mod clause;
mod denial;
mod fit;
mod label;
mod message;
pub mod model;
mod moves;
mod no_answer;
pub(crate) mod numbered;
pub(crate) mod options;
mod placed;
pub mod ranking;
mod tail;
mod tie;
mod withdrawal;
mod words;

pub(crate) use model::{Act, Guess};
pub(crate) use moves::{Asked, Move};

use crate::text::{Class, Lexicon, Phrase, Phrases, Token};

pub(crate) struct Listener<'a> {
    lexicon: &'a Lexicon,
    phrases: &'a Phrases,
    /// The request that the questions are about, if it is known.
    request: &'a str,
}

impl<'a> Listener<'a> {
    pub fn new(lexicon: &'a Lexicon, phrases: &'a Phrases) -> Self {
        Self { lexicon, phrases, request: "" }
    }

    pub fn about(self, request: &'a str) -> Self {
        Self { request, ..self }
    }

    pub fn phrases(&self) -> &'a Phrases {
        self.phrases
    }

    /// Whether the message as a whole means the phrase.
    pub fn means(&self, message: &str, phrase: Phrase) -> bool {
        self.phrases.is_whole(message, phrase)
    }

    /// Whether the text gives something that could answer a question.
    pub fn is_answer(&self, text: &str) -> bool {
        self.has_content(text) && matches!(self.act(text), Act::Answer | Act::Correct)
    }

    /// Whether the text is long enough to answer several questions.
    pub fn has_several_parts(&self, text: &str) -> bool {
        self.clauses(text).len() > 1 || self.topics(text).len() > 4
    }

    /// Whether the text names anything at all.
    pub fn has_content(&self, text: &str) -> bool {
        !self.means(text, Phrase::Unsure)
            && self.commanded(text).is_none()
            && self.lexicon.read(text).iter().any(Token::is_content)
    }

    /// Whether the text has a word of doubt, such as "maybe".
    fn is_hedged(&self, text: &str) -> bool {
        self.lexicon.read(text).iter().any(|token| token.is(Class::Hedge))
    }
}
