//! Judges a person's reply: whether it says anything, and which questions it settles.

use super::Question;
use super::bank::Prose;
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
    pub fn new(lexicon: &'a Lexicon, phrases: &'a Phrases) -> Self {
        Self { lexicon, phrases }
    }

    /// Whether the message as a whole means the phrase.
    pub fn means(&self, message: &str, phrase: Phrase) -> bool {
        self.phrases.is_whole(message, phrase)
    }

    /// Whether the text names anything at all.
    pub fn has_content(&self, text: &str) -> bool {
        self.substance(text) != Substance::Unsure
            && self.lexicon.read(text).iter().any(Token::is_content)
    }

    /// Whether the message only greets, or promises an answer for later.
    pub(super) fn stalls(&self, message: &str) -> bool {
        let tokens = || self.lexicon.read(message);
        let says_little = || tokens().iter().filter(|token| token.is_content()).count() <= 1;
        self.phrases.occurs(message, Phrase::Stall) && says_little()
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

    /// "Yes" or "that one" says nothing to a question that asks what, where or how much.
    pub(super) fn substance_for(&self, reply: &str, question: &Question) -> Substance {
        let is_open = question.options.is_empty()
            && !matches!(question.gap, None | Some(Gap::Choice | Gap::Boundary))
            && self.lexicon.read(&question.text).iter().any(|token| token.is(Class::Asking));
        let says_something = || {
            let tells = |token: &Token| {
                token.is_content() || token.is(Class::Whole | Class::Exact | Class::Negation)
            };
            let prose = Prose::new(reply, self.lexicon);
            prose.tokens.iter().any(tells) || prose.affirms("all")
        };
        match self.substance(reply) {
            Substance::Content if is_open && !says_something() => Substance::Hollow,
            substance => substance,
        }
    }

    /// Whether a message, sent in reply to several questions at once, answers this one.
    pub(super) fn settles(&self, message: &str, question: &Question) -> bool {
        let prose = Prose::new(message, self.lexicon);
        let is_word = |token: &&Token| {
            token.is_content() && !token.shape.is_figure() && !token.is(Class::Unit)
        };
        let content = prose.tokens.iter().filter(is_word).count();
        self.settles_in_passing(message, question)
            || match question.gap {
                Some(Gap::Reference | Gap::Target) => content >= 1,
                // Any few words may describe a result, but they don't decide between options.
                Some(Gap::Outcome | Gap::Symptom) => content >= 3 && question.options.is_empty(),
                _ => false,
            }
    }

    /// Whether a text that was about something else leaves no doubt about this question.
    pub(super) fn settles_in_passing(&self, text: &str, question: &Question) -> bool {
        let prose = Prose::new(text, self.lexicon);
        question.options.iter().any(|option| option.label.len() > 2 && prose.affirms(&option.label))
            || match question.gap {
                Some(Gap::Target) => prose.has_shape(&[Shape::Path, Shape::Endpoint]),
                Some(Gap::Measure) => states_goal(&prose),
                Some(Gap::Symptom) => prose.has_shape(&[Shape::Block]),
                _ => false,
            }
    }
}

/// Whether there is a figure to reach. "It takes 5 s" only tells how things are.
fn states_goal(prose: &Prose) -> bool {
    let is_goal = |at: usize| {
        let mut before = (0..at).rev().take(8).take_while(|&at| !prose.ends_clause(at));
        let telling = before.find(|&at| prose.listed(at, "goal") || prose.listed(at, "present"));
        let wished = (at.saturating_sub(4)..at).any(|at| prose.is(at, Class::Expectation));
        wished || telling.is_none_or(|at| prose.listed(at, "goal"))
    };
    (0..prose.tokens.len()).any(|at| prose.tokens[at].shape == Shape::Quantity && is_goal(at))
}
