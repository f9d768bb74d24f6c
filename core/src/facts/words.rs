//! The words of a sentence, and the phrases of `data/facts.txt` among them.

use crate::text::{self, Shape, word_list};

word_list! {
    /// The words that introduce facts.
    pub(super) enum FactWord in "facts.txt" {
        Method = "method",
        Comparison = "comparison",
        Roughly = "roughly",
        Number = "number",
        TrailingComparison = "trailing comparison",
        Unit = "unit",
        UnitAdjective = "unit adjective",
        Reference = "reference",
        Standard = "standard",
        Colour = "colour",
        Obligation = "obligation",
        Check = "check",
        Musing = "musing",
        Quality = "quality",
        Filler = "filler",
        Nothing = "nothing",
        Denial = "denial",
        Exception = "exception",
        Dependency = "dependency",
        Need = "need",
        Work = "work",
        Negation = "negation",
        Open = "open",
        CriteriaHeading = "criteria heading",
        Label = "label",
        DependenciesHeading = "dependencies heading",
        ShortForm = "short form",
        BeforeAVerb = "before a verb",
        Landing = "landing",
        Upper = "upper",
        Lower = "lower",
        Today = "today",
        Description = "description",
        Subject = "subject",
        Copula = "copula",
        Wish = "wish",
        Condition = "condition",
        TooMuch = "too much",
        Refusal = "refusal",
        Joint = "joint",
        Lead = "lead",
        ClauseOpener = "clause opener",
        Verb = "verb",
        Report = "report",
        Not = "not",
        NoDenial = "no denial",
        Shrug = "shrug",
        RuledOut = "ruled out",
        Lifting = "lifting",
        Rule = "rule",
        Cleared = "cleared",
        Locked = "locked",
        Dismissal = "dismissal",
        Protected = "protected",
        Keep = "keep",
        Kept = "kept",
        Prohibition = "prohibition",
        Order = "order",
        Exclusion = "exclusion",
        BareDenial = "bare denial",
        Touch = "touch",
        Place = "place",
        UntouchedHeading = "untouched heading",
        ExcludedHeading = "excluded heading",
    }
}

pub(super) struct Word<'a> {
    /// Without the punctuation and Markdown around it.
    pub text: &'a str,
    /// Where it starts in its sentence, and where its opening punctuation does.
    pub start: usize,
    pub opening: usize,
    pub shape: Shape,
    /// No punctuation parts it from the next word.
    pub runs_on: bool,
    /// It follows an opening bracket.
    pub is_bracketed: bool,
    /// In lower case, without apostrophes.
    pub key: String,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(&self, section: FactWord) -> bool {
        section.has(&self.key)
    }

    /// Whether it names or counts something.
    pub fn is_concrete(&self) -> bool {
        self.shape.is_anchor() || self.shape.is_figure()
    }
}

/// Cuts a text that is far longer than any sentence, so that its words are never all in memory.
pub(super) fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    const BYTES: usize = 8 << 10;
    std::iter::from_fn(move || {
        let from = (BYTES..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
        let end = text[from..].char_indices().find(|&(at, c)| parts_words(c, &text[from + at..]));
        let (piece, rest) = text.split_at(end.map_or(text.len(), |(at, _)| from + at));
        text = rest;
        (!piece.is_empty()).then(|| piece.trim_start())
    })
}

/// Whether the character that starts `rest` stands between two words.
fn parts_words(c: char, rest: &str) -> bool {
    let after = rest.get(c.len_utf8()..).unwrap_or_default();
    match c {
        ',' => !after.starts_with(|next: char| next.is_ascii_digit()),
        // The middle of a Markdown link.
        ']' => after.starts_with('('),
        _ => text::is_blank(c) || matches!(c, '`' | '—' | '|' | '"'),
    }
}

pub(super) fn split(sentence: &str) -> Vec<Word<'_>> {
    let (mut words, mut opening) = (Vec::new(), 0);
    for (at, c) in sentence.char_indices().chain([(sentence.len(), ' ')]) {
        if parts_words(c, &sentence[at..]) {
            words.extend(word(sentence, opening, at, c));
            opening = at + c.len_utf8();
        }
    }
    words
}

fn word(sentence: &str, opening: usize, end: usize, parting: char) -> Option<Word<'_>> {
    let chunk = &sentence[opening..end];
    let mut rest = chunk.trim_start_matches(['(', '[', '\'', '“', '‘']);
    // The brackets of `(auth)/page.tsx` and `[id]/page.tsx` are part of the path.
    let closes = |folder: &str| folder.ends_with([')', ']']) && !folder.contains(['(', '[']);
    if rest.split_once('/').is_some_and(|(folder, _)| closes(folder)) {
        rest = chunk.trim_start_matches(['\'', '“', '‘']);
    }
    // Stars are emphasis, unless they start a glob; angle brackets go only around a link.
    if !rest.trim_start_matches('*').starts_with(['.', '/']) || rest.ends_with('*') {
        rest = rest.trim_start_matches('*');
    }
    if let Some(link) = rest.strip_prefix('<').filter(|link| link.starts_with("http")) {
        rest = link.split('>').next().unwrap_or(link);
    }
    let start = opening + chunk.find(rest)?;
    let mut text = rest.trim_end_matches(|c| ".,;:!?)]*'”’…".contains(c));
    // `/users/[id]`, `/api/*` and `run()` keep their last character.
    let keeps = |close, opens: bool| opens && rest[text.len()..].starts_with(close);
    let is_open = |open, close| text.rfind(open) > text.rfind(close);
    if keeps(']', is_open('[', ']'))
        || keeps(')', is_open('(', ')'))
        || keeps('*', text.ends_with('/'))
    {
        text = &rest[..=text.len()];
    }
    if text.is_empty() {
        return None;
    }
    let is_quoted = sentence[..opening].ends_with(['`', '"']);
    let shape = match Shape::of(text.trim_start_matches('(')) {
        Shape::Word if is_quoted => Shape::Code,
        shape => shape,
    };
    Some(Word {
        text,
        start,
        opening: opening - usize::from(is_quoted),
        shape,
        runs_on: start + text.len() == end && !matches!(parting, ',' | '—' | '|'),
        is_bracketed: chunk.starts_with('('),
        key: text.to_lowercase().replace(['\'', '’'], ""),
    })
}

/// The length of the section's longest phrase that starts these words.
pub(super) fn phrase(words: &[Word], section: FactWord) -> Option<usize> {
    section.opening(words.iter().map(|word| text::hash(&word.key)))
}

/// Where the section's longest phrase that ends these words starts.
pub(super) fn phrase_before(words: &[Word], section: FactWord) -> Option<usize> {
    const LONGEST: usize = 4;
    (words.len().saturating_sub(LONGEST)..words.len())
        .find(|&start| phrase(&words[start..], section) == Some(words.len() - start))
}

/// The start and end of the section's first phrase among these words.
pub(super) fn find(words: &[Word], section: FactWord) -> Option<(usize, usize)> {
    (0..words.len()).find_map(|start| Some((start, start + phrase(&words[start..], section)?)))
}

pub(super) fn has(words: &[Word], section: FactWord) -> bool {
    find(words, section).is_some()
}
