//! Whether a message approves. Only rules decide this, and every word and mark must be accounted for.

use super::SlotReader;
use crate::text::{Phrase, Word, starts_with, words};

/// No phrase reaches over one of these: "no, changes needed" is not "no changes needed".
const CLAUSE_ENDS: [char; 7] = [',', '.', ';', '!', '\n', '—', '–'];
const SMILES: [&str; 5] = [":)", ":-)", ":D", "=)", "(:"];
/// "It all looks very" is as long as a subject gets.
const SUBJECT_PHRASES: usize = 6;

impl SlotReader<'_> {
    /// Whether the message is a yes and nothing more.
    pub fn approves(&self, message: &str) -> bool {
        let tokens = message.split_inclusive(char::is_whitespace);
        let message: String = tokens.filter(|token| !SMILES.contains(&token.trim())).collect();
        let parts = message.split(CLAUSE_ENDS).flat_map(|part| part.split(" - "));
        let parts: Vec<_> = parts.map(|part| self.with_pronoun(part)).collect();
        let yeses: Option<usize> = parts.iter().map(|part| self.count_yeses(part)).sum();
        let breaks_off = |last: &Word| self.phrases.has(last, &[Phrase::And]);
        yeses.is_some_and(|count| count > 0)
            && message.split_whitespace().all(is_plainly_written)
            && !parts.iter().flatten().last().is_some_and(breaks_off)
    }

    /// How often the clause says yes, if it says nothing else but courtesies.
    fn count_yeses(&self, mut clause: &[Word]) -> Option<usize> {
        if self.phrases.contains(clause, &[Phrase::Question, Phrase::Doubt]) {
            return None;
        }
        let mut count = 0;
        while !clause.is_empty() {
            let yes = self.yes_length(clause);
            let length = yes.max(self.phrases.opens(clause, &[Phrase::Courtesy]))?;
            count += usize::from(yes == Some(length));
            clause = &clause[length..];
        }
        Some(count)
    }

    /// The length of the longest yes that opens the words: "yes", "let's do it", "it all looks good to me".
    fn yes_length(&self, words: &[Word]) -> Option<usize> {
        let phrases = self.phrases;
        let after_subject =
            std::iter::successors(Some(words), |rest| phrases.after(rest, &[Phrase::Subject]));
        let praises = after_subject.take(SUBJECT_PHRASES).filter_map(|rest| {
            let (yes, rest) = rest.split_at(phrases.opens(rest, &[Phrase::Yes])?);
            let describes = phrases.has(yes.last()?, &[Phrase::Praise]);
            describes.then(|| phrases.after(rest, &[Phrase::Viewpoint]).unwrap_or(rest))
        });
        let orders = [Some(words), phrases.after(words, &[Phrase::Urge])];
        let orders = orders.into_iter().filter_map(|rest| phrases.after(rest?, &[Phrase::Yes]));
        praises.chain(orders).map(|rest| words.len() - rest.len()).max()
    }

    /// The words, with a pronoun for the form's own name: "create the instance" is "create it".
    pub(super) fn with_pronoun(&self, text: &str) -> Vec<Word> {
        let (all, name) = (words(text), words(&self.form.name));
        // "The account" stands for a "guest account" too.
        let names = [&name[..], &name[name.len().saturating_sub(1)..]];
        let (mut rest, mut kept) = (&all[..], Vec::new());
        while let Some((word, next)) = rest.split_first() {
            let after_name = self.phrases.after(rest, &[Phrase::Article]).and_then(|named| {
                Some(&named[names.iter().find(|name| starts_with(named, name))?.len()..])
            });
            match after_name {
                Some(_) => kept.extend_from_slice(self.phrases.first(Phrase::Pronoun)),
                None => kept.push(word.clone()),
            }
            rest = after_name.unwrap_or(next);
        }
        kept
    }
}

/// Whether the token has no mark that could turn a yes into something else, as in `> yes`, `"yes"`, `!ok` or `yes...`.
fn is_plainly_written(token: &str) -> bool {
    let emoji_name = token.strip_prefix(':').and_then(|rest| rest.strip_suffix(':'));
    let inside = emoji_name.unwrap_or(token).trim_start_matches(['*', '_', '¡']);
    let inside = inside.trim_end_matches(['*', '_', ',', '.', ';', '!', '。', '！']);
    let is_in_word = |c: char| !words(c.encode_utf8(&mut [0; 4])).is_empty();
    let is_joint = |c: char| {
        matches!(c, '\'' | '’' | ',' | '_' | '—' | '–' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
    };
    let is_dash = matches!(token, "-" | "–" | "—");
    let is_word = !inside.starts_with(['\'', '’'])
        && inside.chars().all(|c| is_in_word(c) || is_joint(c))
        && emoji_name.is_none_or(|name| !name.is_empty());
    is_dash || (is_word && !token.contains(".."))
}
