//! Tells a greeting or a shell command. They say as little as "do it", so the model finds them as vague.

use super::Reading;
use crate::text::{Class, Token, word_list};

/// A longer text says more than that.
const MOST_WORDS: usize = 8;
/// The classes that a command's arguments may have. With any other, the text is about the command: "npm test hangs".
const ARGUMENT: Class =
    Class::CONTENT.difference(Class::Anomaly).union(Class::Function).union(Class::Add);

word_list! {
    /// What greetings and shell commands are made of.
    enum Aside in "asides.txt" {
        Greeting = "greeting",
        Around = "around",
        Command = "command",
    }
}

/// Whether the text is a greeting or a shell command, and nothing else.
pub(super) fn is_aside(reading: &Reading) -> bool {
    if reading.words > MOST_WORDS {
        return false;
    }
    let words: Vec<Token> =
        reading.tokens.iter().filter(|token| !token.shape.is_punctuation()).copied().collect();
    let are_arguments = |rest: &[Token]| rest.iter().all(|word| ARGUMENT.contains(word.class));
    after(Aside::Command, &words).is_some_and(are_arguments) || only_greets(&words)
}

fn only_greets(mut words: &[Token]) -> bool {
    let mut greets = false;
    while !words.is_empty() {
        let greeting = after(Aside::Greeting, words);
        let Some(rest) = greeting.or_else(|| after(Aside::Around, words)) else { return false };
        (words, greets) = (rest, greets || greeting.is_some());
    }
    greets
}

/// The words after the entry of this section that opens them.
fn after(section: Aside, words: &[Token]) -> Option<&[Token]> {
    section.opening(words.iter().map(|word| word.hash)).map(|length| &words[length..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_greetings_and_commands_from_requests() {
        for (text, expected) in [
            ("Hello there!", true),
            ("ok, thanks a lot", true),
            ("git status", true),
            ("git push origin main", true),
            ("npm run build", true),
            ("docker compose up -d", true),
            ("ok", false),
            ("hi, make it faster", false),
            ("thanks, do it again", false),
            ("npm install fails", false),
            ("docker build is slow", false),
            ("git integration", false),
            ("", false),
        ] {
            let request = text.into();
            let reading = Reading::new(&request, &crate::text::Lexicon::builtin());
            assert_eq!(is_aside(&reading), expected, "{text}");
        }
    }
}
