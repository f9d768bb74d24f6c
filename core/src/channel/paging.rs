//! Cutting text to a channel's size. Lengths are in UTF-16 units, the strictest way in which any of them counts.

pub(super) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The whole text in pieces of at most `most` units, cut at a line break or a space where there is one.
pub(super) fn pieces(mut text: &str, most: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !text.trim().is_empty() {
        let head = head(text, most);
        let natural = || head.rfind('\n').or(head.rfind(' ')).filter(|at| *at > head.len() / 2);
        let cut =
            if head.len() == text.len() { head.len() } else { natural().unwrap_or(head.len()) };
        pieces.push(&text[..cut]);
        text = text[cut..].trim_start();
    }
    pieces
}

/// For labels, whose full text stands elsewhere in the message.
pub(super) fn clipped(text: &str, most: usize) -> String {
    if length(text) <= most {
        text.to_owned()
    } else {
        format!("{}…", head(text, most - 1).trim_end())
    }
}

fn head(text: &str, most: usize) -> &str {
    let mut units = 0;
    let over = text.char_indices().find(|(_, c)| {
        units += c.len_utf16();
        units > most
    });
    &text[..over.map_or(text.len(), |(at, _)| at)]
}
