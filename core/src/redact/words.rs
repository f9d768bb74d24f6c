//! Tells a value that is made of words, as names in code are, from one that a generator made.

/// A run of letters with the digits after it. `Uint8Array` has two, and `min-length-12` three.
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub letters: &'a str,
}

impl Word<'_> {
    /// Such as `x7`, `EFBn` or `kqzt`, which nobody would say.
    fn is_odd(&self) -> bool {
        let letters = self.letters.as_bytes();
        let capitals = letters.iter().filter(|byte| byte.is_ascii_uppercase()).count();
        let has_vowel = letters.iter().any(|byte| b"aeiouy".contains(&byte.to_ascii_lowercase()));
        match (capitals, letters.len() - capitals) {
            (0, 0) => false,
            _ if letters.len() < 3 => true,
            // An acronym may run into a word, as in `JWTService`.
            (2.., small @ 1..) => small < 3 || capitals < 3,
            _ => letters.len() > 3 && !has_vowel,
        }
    }
}

pub(super) fn words(value: &str) -> impl Iterator<Item = Word<'_>> {
    let mut rest = value;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let digits = start
            .trim_start_matches(|c: char| c.is_ascii_uppercase())
            .trim_start_matches(|c: char| c.is_ascii_lowercase());
        rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let before = |end: &str| &start[..start.len() - end.len()];
        (!start.is_empty()).then(|| Word { text: before(rest), letters: before(digits) })
    })
}

/// Whether it changes between small letters, capitals and digits as no name does.
pub(super) fn is_jumbled(value: &str) -> bool {
    let count = |test: fn(&Word) -> bool| words(value).filter(test).count();
    let odd = count(|word| word.is_odd());
    let capitals = value.bytes().filter(u8::is_ascii_uppercase).count();
    let is_mixed = capitals >= 3 && value.bytes().any(|byte| byte.is_ascii_lowercase());
    let numbered = count(|word| word.text != word.letters);
    let is_dense = numbered > 0 || capitals * 3 > value.len();
    odd >= 2 && odd * 3 >= count(|_| true) && (numbered >= 3 || (is_mixed && is_dense))
}
