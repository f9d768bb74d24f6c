//! Judges a person's reply: whether it says anything, and which questions it settles.

use super::Question;
use crate::Gap;
use crate::text::{Class, Lexicon, Phrase, Phrases, Shape, Token};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Substance {
    /// "I don't know."
    Unsure,
    /// "Just better."
    Hollow,
    Content,
}

pub(crate) struct Listener<'a> {
    lexicon: &'a Lexicon,
    phrases: &'a Phrases,
}

impl<'a> Listener<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, phrases: Phrases::builtin() }
    }

    /// Whether the message as a whole means the phrase.
    pub fn means(&self, message: &str, phrase: Phrase) -> bool {
        self.phrases.is_whole(message, phrase)
    }

    pub(super) fn substance(&self, reply: &str) -> Substance {
        if self.means(reply, Phrase::Unsure) || self.means(reply, Phrase::Skip) {
            return Substance::Unsure;
        }
        let tokens = self.lexicon.read(reply);
        // A plain "no" or "all of them" answers many questions, so only empty praise and complaint is hollow.
        let vague = |token: &Token| {
            token.is(Class::Quality | Class::Speed | Class::Failure | Class::Generic)
        };
        let wordless = !reply.chars().any(|c| c.is_alphanumeric() || !c.is_ascii());
        match wordless || (tokens.iter().any(vague) && !tokens.iter().any(Token::is_content)) {
            true => Substance::Hollow,
            false => Substance::Content,
        }
    }

    /// Whether a message, sent in reply to several questions at once, answers this one.
    pub(super) fn settles(&self, message: &str, question: &Question) -> bool {
        let content = self.lexicon.read(message).iter().filter(|token| token.is_content()).count();
        self.settles_in_passing(message, question)
            || match question.gap {
                Some(Gap::Reference | Gap::Target) => content >= 1,
                Some(Gap::Outcome | Gap::Symptom) => content >= 3,
                _ => false,
            }
    }

    /// Whether a text that was about something else leaves no doubt about this question.
    pub(super) fn settles_in_passing(&self, text: &str, question: &Question) -> bool {
        let tokens = self.lexicon.read(text);
        let has = |shapes: &[Shape]| tokens.iter().any(|token| shapes.contains(&token.shape));
        let lower = text.to_lowercase();
        let names = |label: &str| label.len() > 3 && lower.contains(&label.to_lowercase());
        question.options.iter().any(|option| names(&option.label))
            || match question.gap {
                Some(Gap::Target) => has(&[Shape::Path, Shape::Endpoint]),
                Some(Gap::Measure) => has(&[Shape::Quantity]),
                Some(Gap::Symptom) => has(&[Shape::Block]),
                _ => false,
            }
    }
}
