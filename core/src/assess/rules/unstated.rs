//! Something is to happen at a number that isn't given: "delete old accounts", "lock it after too many tries".

use std::ops::Range;

use super::{Hit, Reading};
use crate::text::{Class, Shape, Token, word_list};
use crate::types::{Gap, Rule};

word_list! {
    /// The parts of such a request.
    pub(crate) enum Cue in "unstated.txt" {
        Costly = "costly",
        Money = "money",
        Action = "action",
        LeadIn = "lead-in",
        Period = "period",
        Amount = "amount",
        Degree = "degree",
        Becoming = "becoming",
        Provided = "provided",
        Limit = "limit",
        Grade = "grade",
        Code = "code",
        Stated = "stated",
    }
}

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    Some(Hit {
        rule: Rule::UnstatedCondition,
        gap: Gap::Measure,
        tokens: unstated(reading).next()?.0,
        fault: "doesn't give the number or the condition",
        suggestion: "Give it, such as \"no login for 90 days\" or \"at most 5 an hour\".",
    })
}

/// Whether a wrong guess at the number would delete data or move money.
pub(in crate::assess) fn is_costly(reading: &Reading) -> bool {
    unstated(reading).any(|(_, is_costly)| is_costly)
}

/// For each sentence at fault, the words that stand in for the number, and whether a guess is costly.
fn unstated<'a>(reading: &'a Reading) -> impl Iterator<Item = (Range<usize>, bool)> + 'a {
    let sentences = reading.tokens.split_inclusive(Token::ends_sentence).scan(0, |end, tokens| {
        *end += tokens.len();
        Some(*end - tokens.len()..*end)
    });
    // A figure anywhere may be the one, and so may whatever was pasted or linked.
    let is_open = !reading.has_shape(&[Shape::Quantity]) && !reading.has_evidence();
    sentences.take_while(move |_| is_open).filter_map(|sentence| in_sentence(reading, sentence))
}

fn in_sentence(reading: &Reading, sentence: Range<usize>) -> Option<(Range<usize>, bool)> {
    let tokens = &reading.tokens;
    let at = |cue: Cue, start: usize| {
        let words = tokens[start..sentence.end].iter().map(|token| token.hash);
        cue.opening(words).map(|length| start..start + length)
    };
    let find = |cue| sentence.clone().find_map(|start| at(cue, start));
    // In "it logs me out after a while", nothing is asked for.
    let order = |cue| {
        let leads = |start: &usize| {
            let is_led = |from| at(Cue::LeadIn, from).is_some_and(|words| words.end == *start);
            *start == sentence.start
                || tokens[start - 1].shape.is_punctuation()
                || (start.saturating_sub(3)..*start).any(is_led)
        };
        let is_verb = |verb: &Range<usize>| {
            !tokens.get(verb.end).is_some_and(|next| next.is(Class::Auxiliary | Class::Failure))
        };
        sentence.clone().filter(leads).filter_map(|start| at(cue, start)).find(is_verb)
    };
    // "Stop it, the font is too big" has an order and a degree, but one doesn't hang on the other.
    let is_conditional = |start: usize| {
        let mut clause =
            (sentence.start..start).rev().take_while(|&at| !tokens[at].shape.is_punctuation());
        clause.any(|start| at(Cue::Provided, start).is_some())
    };
    let degree = |start: usize| {
        let next = at(Cue::Degree, start)?.end;
        (!tokens.get(next)?.shape.is_punctuation() && is_conditional(start))
            .then_some(start..next + 1)
    };
    let graded = |start: usize| {
        let grade = at(Cue::Grade, start)?;
        if start > 0 && at(Cue::Becoming, start - 1).is_some() && is_conditional(start) {
            return Some(grade);
        }
        // "The old pages" are known ones.
        let is_known = start > 0
            && tokens[start - 1].is(Class::Determiner | Class::Pointer)
            && reading.text(&(start - 1..start)) != "all";
        let nouns = (grade.end..sentence.end).take(3).take_while(|&at| {
            !tokens[at].shape.is_punctuation()
                && !tokens[at]
                    .is(Class::Function | Class::Determiner | Class::Auxiliary | Class::Condition)
        });
        let noun = { nouns }.find(|&at| {
            let word = reading.text(&(at..at + 1));
            word == "data" || (word.ends_with('s') && !word.ends_with("ss"))
        })?;
        (!is_known && at(Cue::Code, noun).is_none() && !tokens[noun].is(Class::Visual))
            .then_some(grade)
    };
    let costly = order(Cue::Costly);
    let words = match costly.is_some() || order(Cue::Action).is_some() {
        true => find(Cue::Period)
            .or_else(|| find(Cue::Amount))
            .or_else(|| sentence.clone().find_map(|start| degree(start).or_else(|| graded(start)))),
        false => None,
    };
    let words = words.or_else(|| find(Cue::Limit))?;
    let is_stated = |start: usize| {
        let rest = tokens[start..].iter().map(|token| token.hash);
        let shape = tokens[start].shape;
        shape.is_figure()
            || matches!(shape, Shape::Code | Shape::Identifier)
            || Cue::Stated.opening(rest).is_some()
    };
    let asks = tokens[sentence.start].is(Class::Asking | Class::Explain);
    // The number follows soon, if at all.
    const NEAR: usize = 80;
    (!asks && !(sentence.start..tokens.len().min(sentence.end + NEAR)).any(is_stated))
        .then(|| (words, costly.is_some() || find(Cue::Money).is_some()))
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [
            ("Delete inactive users after some time", "some time"),
            ("Sessions should expire after a while", "a while"),
            ("purge old audit records", "old"),
            ("Lock the account after too many failed logins", "too many"),
            ("Limit how many invitations a member can send", "Limit how"),
            ("Email me when stock is getting low", "low"),
            ("Give loyal customers a discount", "loyal"),
        ] {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in [
            "Delete inactive users: no login for 90 days",
            "Delete old drafts. Anything past two weeks can go.",
            "Delete the old invoices table",
            "Remove old imports",
            "Hide the banner, it is too big",
            "The app logs me out after a while",
            "Why do we delete old orders?",
            "Purge old sessions using SESSION_TTL",
            "Limit the number of retries to 3",
        ] {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
