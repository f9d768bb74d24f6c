//! The word lists for reading a model's reply.

use crate::text::word_list;

word_list! {
    /// Words that say something about the value that they stand in.
    pub(crate) enum ReplyWord in "replies.txt" {
        Dangling = "dangling",
        AfterHash = "after_hash",
        Nothing = "nothing",
        Filler = "filler",
        Joining = "joining",
    }
}

/// Whether the text ends as a sentence does.
pub(crate) fn is_finished(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches(['*', '_', '"', '\'', '”', '’', ')', '`']);
    text.ends_with(['.', '?', '!', '…', '。', '？', '！'])
}

/// Whether the text stops where no sentence can.
pub(crate) fn dangles(text: &str) -> bool {
    let last = text.split_whitespace().next_back().unwrap_or_default();
    last.ends_with([',', '(']) || ReplyWord::Dangling.entries().any(|word| word == last)
}
