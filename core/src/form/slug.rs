//! Names made of lower-case letters, digits and hyphens.

use super::clause::word_count;

/// More words than this are a sentence, not a name.
pub(super) const SLUG_WORDS: usize = 4;
const SLUG_BYTES: usize = 63;

/// Latin letters by their plain spelling. The crates that know all of Unicode are too large for a browser.
const LETTERS: &str = "a àáâãäåāăą,ae æ,c çćĉċč,d ďđð,e èéêëēĕėęě,g ĝğġģ,h ĥħ,i ìíîïĩīĭįı,j ĵ,k ķ,\
    l ĺļľŀł,n ñńņň,o òóôõöøōŏő,oe œ,r ŕŗř,s śŝşšș,ss ß,t ţťŧț,th þ,u ùúûüũūŭůűų,w ŵ,y ýÿŷ,z źżž";

/// `None` also if a letter has no plain form, since dropping it would change the name.
pub(super) fn slug(text: &str) -> Option<String> {
    let plain = unaccented(&text.to_lowercase()).replace(['\'', '’'], "");
    let parts: Vec<_> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let slug = parts.join("-");
    let fits = (1..=SLUG_BYTES).contains(&slug.len()) && word_count(text) <= SLUG_WORDS;
    (fits && slug.is_ascii()).then_some(slug)
}

/// Lower-case text without its accents.
pub(super) fn unaccented(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')) {
        match plain_spelling(c) {
            Some(letters) => plain.push_str(letters),
            None => plain.push(c),
        }
    }
    plain
}

fn plain_spelling(letter: char) -> Option<&'static str> {
    if letter.is_ascii() {
        return None;
    }
    LETTERS.split(',').find(|entry| entry.contains(letter))?.split(' ').next()
}
