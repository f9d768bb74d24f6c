//! What a message does when it gives no value: it cancels, asks back, asks for time or is small talk.

use super::clause::{clauses, text_of, word_count};
use super::talk::TALK;
use super::{SlotReader, SlotType};
use crate::listen::{Act, Guess};
use crate::text::{Phrase, Word, words};

const AROUND_A_CANCEL: &[Phrase] =
    &[Phrase::AroundCancel, Phrase::Request, Phrase::Filler, Phrase::Courtesy];
/// A cancel comes this early, if a reason follows it.
const CANCEL_WORDS: usize = 12;
/// Any words could be a description, so the listener must be this sure before they are turned down as one.
const LIKELY_NO_ANSWER: f64 = 0.7;
/// The same for bare nouns, such as "team lunch", which the listener has seldom seen.
pub(super) const SURELY_NO_ANSWER: f64 = 0.9;
/// The same for what opens like small talk, and for a sentence where a name is asked for.
const MAYBE_NO_ANSWER: f64 = 0.3;
/// "Not sure tbh" is a shrug, and "not sure of the date, but for the launch" says more.
const SHRUG_WORDS: usize = 5;
/// A listed cancel stands unless the listener is this sure of something else.
const SURELY_OTHERWISE: f64 = 0.85;
/// A cancel erases the values, so an unusual one needs this much of the listener's support.
const LIKELY_WITHDRAWS: f64 = 0.5;

names! {
    /// A message that gives no value and is no failure either.
    pub(crate) enum Aside {
        Hold = "hold",
        SmallTalk = "small_talk",
        Question = "question",
        /// It sounds like a cancel, but not surely enough to erase the values.
        Withdrawal = "withdrawal",
    }
}

impl SlotReader<'_> {
    /// What a message that gave no value does instead, if that can be told.
    pub(super) fn aside(&self, message: &str) -> Option<Aside> {
        let all = words(message);
        let is_verdict = self.phrases.make_up(&all, &[Phrase::Yes, Phrase::No], &[]);
        if all.is_empty() || (is_verdict && !self.phrases.contains(&all, &[Phrase::Doubt])) {
            return None;
        }
        match self.listener.act(message) {
            Act::Hold => Some(Aside::Hold),
            _ if self.without_question(message).is_empty() => Some(Aside::Question),
            Act::AskBack => Some(Aside::Question),
            Act::SmallTalk => Some(Aside::SmallTalk),
            Act::Withdraw => Some(Aside::Withdrawal),
            _ => None,
        }
    }

    /// Whether words that would do as a name or a description are meant as something else.
    pub(super) fn is_no_answer(&self, slot: usize, text: &str) -> bool {
        let (all, guess) = (words(text), Guess::of(text));
        let acts = [Act::Hold, Act::SmallTalk, Act::AskBack, Act::Delegate, Act::Skip];
        let mut chance: f64 = acts.into_iter().map(|act| guess.chance(act)).sum();
        // "Cancel duplicate orders" is a purpose, and "we don't need this after all" is not.
        if self.phrases.contains(&all, &[Phrase::Person, Phrase::Remove]) {
            chance += guess.chance(Act::Withdraw);
        }
        let opening = self.phrases.skip(&all, &[Phrase::Filler]);
        if self.phrases.leads(opening, &[Phrase::Unsure, Phrase::Stall])
            && !self.phrases.leads(opening, &[Phrase::Cancel])
            && all.len() <= SHRUG_WORDS
        {
            return true;
        }
        let is_title = text.split_whitespace().skip(1).any(|it| it.starts_with(char::is_uppercase))
            && text.starts_with(char::is_uppercase)
            && !self.phrases.contains(&all, &[Phrase::Person, Phrase::Stall]);
        let is_called_out = text.ends_with('!');
        let needed = match clauses(text)[..] {
            [first, _, ..] if self.is_pleasantry(first) => MAYBE_NO_ANSWER,
            _ if self.asks_name(slot) && !self.slot(slot).list && !self.is_name(text) => {
                MAYBE_NO_ANSWER
            }
            _ if is_called_out || self.phrases.contains(&all, TALK) || !self.is_name(text) => {
                LIKELY_NO_ANSWER
            }
            _ => SURELY_NO_ANSWER,
        };
        // Lone words are names, as in the list "web, go", unless they are called out: "morning!"
        let is_list = self.slot(slot).list
            && needed > MAYBE_NO_ANSWER
            && clauses(text).iter().all(|item| word_count(item) == 1);
        let are_names = (word_count(text) <= 1 || is_list) && !is_called_out;
        !are_names && !is_title && chance >= needed
    }

    /// Whether the message calls the form off, perhaps with a reason: "never mind, we have one".
    pub fn cancels(&self, message: &str, asked: &[usize]) -> bool {
        // To a yes-or-no question, "I don't need it" is a no.
        let mut booleans = asked.iter().filter(|&&it| self.slot(it).r#type == SlotType::Boolean);
        if booleans.any(|&slot| self.boolean(slot, message).is_some()) {
            return false;
        }
        // The listener's word alone erases nothing, and can't tell a cancel from a description or a no.
        let is_in_own_words = || {
            self.phrases
                .contains(&words(message), &[Phrase::Negation, Phrase::Cancel, Phrase::Remove])
                && self.listener.withdraws(message)
                && !self.is_pleasantry(message)
                && !asked.iter().any(|&slot| {
                    self.slot(slot).is_free_text() || self.slot(slot).r#type == SlotType::Boolean
                })
                && !self.keeps_form_open(message, message, asked)
        };
        self.is_cancel(message)
            || is_in_own_words()
            || self.reason_for_cancel(message, asked).is_some_and(|reason| {
                word_count(reason) > 1 && !self.keeps_form_open(message, reason, asked)
            })
    }

    fn is_cancel(&self, text: &str) -> bool {
        self.phrases.make_up(&self.with_pronoun(text), &[Phrase::Cancel], AROUND_A_CANCEL)
    }

    /// What is left of a message that opens or ends with a cancel.
    fn reason_for_cancel<'t>(&self, message: &'t str, asked: &[usize]) -> Option<&'t str> {
        let parts = clauses(message);
        let cuts = parts.iter().scan(0, |end, part| {
            *end += part.len();
            Some(message.split_at(*end))
        });
        let cuts: Vec<_> = cuts.take(CANCEL_WORDS).collect();
        let opening = cuts.iter().rfind(|(head, _)| self.is_cancel(head)).map(|cut| cut.1);
        let ending = || cuts.iter().find(|(_, tail)| self.is_cancel(tail)).map(|cut| cut.0);
        opening.or_else(ending).or_else(|| {
            // With no comma, the rest must not be what is cancelled, as in "cancel stale orders".
            let all = words(message);
            let takes_text = asked.iter().any(|&slot| self.slot(slot).is_free_text());
            let is_reason = |rest: &[Word]| {
                self.phrases.leads(rest, &[Phrase::Reason, Phrase::Person])
                    || (!takes_text
                        && !self.phrases.leads(rest, &[Phrase::Article])
                        && Guess::of(message).chance(Act::Withdraw) >= LIKELY_WITHDRAWS)
            };
            let at = (1..all.len().min(CANCEL_WORDS)).rfind(|&at| {
                self.is_cancel(text_of(message, &all[..at])) && is_reason(&all[at..])
            })?;
            Some(&message[all[at].span.start..])
        })
    }

    /// "Scratch that, call it orion" corrects, and "stop, let me think" asks for time.
    fn keeps_form_open(&self, message: &str, reason: &str, asked: &[usize]) -> bool {
        let typed: Vec<_> =
            asked.iter().copied().filter(|&slot| !self.slot(slot).takes_any_word()).collect();
        let gives_value = self.read(reason, &typed).changes.iter().any(|it| !it.is_refused());
        let (all, guess) = (words(reason), Guess::of(message));
        let mut otherwise = guess.chance(Act::Correct) + guess.chance(Act::Hold);
        // "Stop, start and restart servers" is a purpose.
        if asked.iter().any(|&slot| self.slot(slot).is_free_text())
            && !self
                .phrases
                .contains(&words(message), &[Phrase::Person, Phrase::Reason, Phrase::Auxiliary])
        {
            otherwise += guess.chance(Act::Answer);
        }
        gives_value
            || self.without_question(reason).is_empty()
            || self.phrases.leads(&all, &[Phrase::Stall, Phrase::Doubt])
            || otherwise >= SURELY_OTHERWISE
    }
}
