//! A yes or a no, perhaps with a reason: "of course not", "no, people bring their own".

use super::SlotReader;
use super::clause::clauses;
use crate::text::{Phrase, Word, words};

const DENIALS: &[Phrase] = &[Phrase::No, Phrase::Off, Phrase::Negation, Phrase::Remove];

impl SlotReader<'_> {
    pub(super) fn boolean(&self, slot: usize, text: &str) -> Option<bool> {
        let unsettled = [Phrase::Doubt, Phrase::Stall, Phrase::Unsure];
        let all = words(text);
        let offers_both =
            self.phrases.make_up(&all, &[Phrase::And], &[Phrase::Yes, Phrase::No, Phrase::Filler]);
        if offers_both || self.phrases.contains(&all, &unsettled) {
            return None;
        }
        let parts = clauses(text).into_iter().map(words);
        let mut parts = parts.skip_while(|part| self.is_hesitation(part));
        let first = parts.next()?;
        let first = self.before_reason(&first);
        let Some(answer) = self.polarity(slot, first).or_else(|| self.opening_polarity(first))
        else {
            // "Sounds sensible, yes" ends in its answer.
            let last = parts.last().filter(|last| {
                last.len() == 1 && !self.phrases.has(&last[0], &[Phrase::Praise, Phrase::Courtesy])
            })?;
            return self.polarity(slot, &last);
        };
        // "Ok, no" and "yes, but not on Mondays" need asking again. "No, that's fine" does not.
        let contradicts = |part: Vec<Word>| match self.polarity(slot, &part) {
            Some(true) => {
                !answer
                    && part.len() > 1
                    && self.phrases.leads(&part, &[Phrase::On, Phrase::Filler])
            }
            Some(false) => answer,
            None => self.phrases.leads(&part, &[Phrase::But]),
        };
        (!parts.any(contradicts)).then_some(answer)
    }

    fn is_hesitation(&self, part: &[Word]) -> bool {
        self.phrases.skip(part, &[Phrase::Filler]).is_empty()
            && !self.phrases.contains(part, &[Phrase::Yes, Phrase::On])
    }

    /// What a clause says, if all its words are understood.
    pub(super) fn polarity(&self, slot: usize, mut clause: &[Word]) -> Option<bool> {
        // "Insure it" repeats the question's verb as an order.
        let is_order = clause.split_first().is_some_and(|(verb, object)| {
            self.vocabulary[slot].is_about(verb)
                && !self.phrases.has(verb, &[Phrase::Auxiliary])
                && self.phrases.make_up(object, &[Phrase::Pointer], &[])
        });
        let (mut affirms, mut denies) = (is_order, false);
        while !clause.is_empty() {
            // "Don't turn it off" denies twice, and is asked again.
            if denies && self.phrases.leads(clause, &[Phrase::Remove]) {
                return None;
            }
            let yes = self.phrases.opens(clause, &[Phrase::Yes, Phrase::On, Phrase::Add]);
            let no = self.phrases.opens(clause, DENIALS);
            let length = yes.max(no).max(self.talk_length(slot, clause))?;
            affirms |= yes == Some(length);
            denies |= no == Some(length) && yes != no;
            clause = &clause[length..];
        }
        (affirms || denies).then_some(!denies)
    }

    /// A bare yes or no that runs on into a sentence: "no we bring our own".
    fn opening_polarity(&self, clause: &[Word]) -> Option<bool> {
        let (first, rest) = clause.split_first()?;
        let is = |section: Phrase| self.phrases.has(first, &[section]);
        let turns = self.phrases.contains(rest, &[Phrase::Negation, Phrase::But]);
        let is_yes = is(Phrase::Yes) && !is(Phrase::Praise) && !turns;
        (self.phrases.leads(rest, &[Phrase::Person]) && (is_yes || is(Phrase::No)))
            .then_some(is_yes)
    }
}
