//! Tells a file to work on from one to leave alone.

use super::clauses::{Clause, Stance, is_name};
use super::words::{FactWord, Word};

/// What a sentence wants done with a file or an endpoint that it names.
#[derive(PartialEq)]
pub(super) enum Role {
    Wanted,
    NotToTouch,
    /// Neither: "a.ts is not the problem".
    Mentioned,
}

/// The role of the name at `at` in the first of these clauses. The second may go on about it:
/// "a.ts is generated, so don't edit it".
pub(super) fn of(clauses: &[Clause], words: &[Word], at: usize) -> Role {
    const SHORT: usize = 8;
    let own = role_in(&clauses[0], words, at);
    let Some(next) = clauses.get(1).filter(|next| own == Role::Wanted && next.words.len() <= SHORT)
    else {
        return own;
    };
    let is_pronoun = |at: &usize| matches!(&*words[*at].key, "it" | "them");
    let is_last = !words[at + 1..clauses[0].words.end].iter().any(is_name);
    let pronoun = next.words.clone().find(is_pronoun).filter(|_| is_last);
    match pronoun.map(|pronoun| role_in(next, words, pronoun)) {
        // In "fix a.ts, but don't rename it", the file is still to be changed.
        Some(Role::NotToTouch)
            if !words[clauses[0].words.start].is(FactWord::Wish)
                && !words[clauses[0].words.start].is(FactWord::Touch) =>
        {
            Role::NotToTouch
        }
        _ => own,
    }
}

fn role_in(clause: &Clause, words: &[Word], at: usize) -> Role {
    /// A verb further from the name than this is about something else.
    const NEAR: usize = 12;
    let is_plain = |word: &&Word| !is_name(word) && !word.is(FactWord::Place);
    match clause.stance {
        Stance::Plain => return Role::Wanted,
        _ if at >= clause.reach => return Role::Wanted,
        // "Keep the exports of a.ts unchanged" protects a part of it.
        Stance::Protects if at < clause.cue.start && at > 0 && words[at - 1].key == "of" => {
            return Role::Mentioned;
        }
        Stance::Protects => return Role::NotToTouch,
        Stance::RulesOut | Stance::Shrugs => return Role::Mentioned,
        Stance::Forbids => {}
    }
    if at < clause.cue.start {
        // "a.ts must not be changed", but "a.ts must not throw".
        let mut said = words[clause.cue.end..clause.words.end].iter().take(NEAR).filter(is_plain);
        let is_touch = said.next().is_none_or(|verb| verb.is(FactWord::Touch));
        let has_object = said.next().is_some_and(|word| !word.is(FactWord::Filler));
        return if is_touch && !has_object { Role::NotToTouch } else { Role::Wanted };
    }
    let between = &words[clause.cue.end.min(at)..at];
    let between: Vec<_> = between.iter().rev().take(NEAR).filter(is_plain).collect();
    let touch = between.iter().position(|word| word.is(FactWord::Touch));
    let is_inside = matches!(&*words[at - 1].key, "in" | "of" | "from" | "inside");
    match touch {
        None if between.is_empty() => Role::NotToTouch,
        // "Don't change the signature in a.ts" protects a part of it.
        Some(verb) if verb > 0 && is_inside && !between[verb].key.starts_with("touch") => {
            Role::Mentioned
        }
        Some(_) => Role::NotToTouch,
        // "Don't swallow errors in a.ts" asks for a change there.
        None if is_inside && between.len() > 1 => Role::Wanted,
        None => Role::Mentioned,
    }
}
