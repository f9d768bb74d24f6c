//! The labelled fields of an analysis, and the values that they take.

use crate::artifact::parsed::Classification;
use crate::artifact::prose::{self, Label, MarkdownLine, after_marks, is_finished, label, plain};

const CLASSIFICATIONS: [(Label, Classification); 3] = [
    (Label::Defect, Classification::Defect),
    (Label::Feature, Classification::Feature),
    (Label::Question, Classification::Question),
];

names! {
    /// A field, by its name in JSON.
    pub(super) enum WhysField {
        Title = "title",
        Classification = "classification",
        ClassificationReason = "classification_reason",
        Clarity = "clarity",
        Whys = "whys",
        RootNeed = "root_need",
        Description = "description",
    }
}

impl WhysField {
    /// The field that a label stands for, and whether the label is the format's own.
    pub fn named(name: &str) -> Option<(Self, bool)> {
        Self::ALL.iter().find_map(|&field| {
            let (own, similar) = field.labels();
            let is_exact = own.has(name);
            (is_exact || similar.has(name)).then_some((field, is_exact))
        })
    }

    /// The format's own labels for the field, and those that resemble them.
    fn labels(self) -> (Label, Label) {
        match self {
            Self::Title => (Label::Title, Label::TitleLike),
            Self::Classification => (Label::Classification, Label::ClassificationLike),
            Self::ClassificationReason => {
                (Label::ClassificationReason, Label::ClassificationReasonLike)
            }
            Self::Clarity => (Label::Clarity, Label::ClarityLike),
            Self::Whys => (Label::Whys, Label::WhysLike),
            Self::RootNeed => (Label::RootNeed, Label::RootNeedLike),
            Self::Description => (Label::Description, Label::DescriptionLike),
        }
    }

    /// The field's text, and whether its section holds more than that.
    pub fn text(self, lines: &[MarkdownLine]) -> (String, bool) {
        let lines = &lines[lines.iter().take_while(|line| line.is_blank()).count()..];
        if self == Self::Description {
            return description(lines);
        }
        let mut length = lines.len().min(1);
        while let Some(line) = lines.get(length) {
            let before = &lines[length - 1];
            if !self.goes_on(before, line) {
                break;
            }
            length += 1;
        }
        let (value, rest) = lines.split_at(length);
        // Only a list needs its markers: "2.0 - …" and "4 - mostly clear" are values.
        let words = value.iter().map(|line| match line.marker {
            Some(prose::ListMarker::Bullet) if length == 1 => &line.text[..],
            None if line.is_heading => &line.text[..],
            _ => line.raw.trim_start_matches('>'),
        });
        (plain(&prose::join(words)), rest.iter().any(|line| !line.is_blank()))
    }

    /// Whether the line carries on the value that the line before it is part of.
    fn goes_on(self, before: &MarkdownLine, line: &MarkdownLine) -> bool {
        let is_labelled = label(&line.text).is_some_and(|(name, value)| {
            let is_short = name.split(' ').count() <= 3;
            is_short
                && !value.is_empty()
                && line.text.starts_with(char::is_uppercase)
                && line.text.contains(':')
        });
        match self {
            _ if line.is_blank() || line.is_heading || is_labelled => false,
            _ if line.text.starts_with('|') => false,
            Self::Title => !is_finished(&before.text) && line.text.starts_with(char::is_lowercase),
            _ => !(line.opens_topic() && is_finished(&before.text)),
        }
    }
}

/// A description keeps its lines, up to a closing offer of help or a lead-in to something else.
fn description(lines: &[MarkdownLine]) -> (String, bool) {
    let is_sign_off = |line: &MarkdownLine| line.opens_topic() || line.is_sign_off();
    let last = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(0);
    let has_sign_off = last > 1 && lines[last - 1].is_blank() && is_sign_off(&lines[last]);
    let kept = if has_sign_off { &lines[..last] } else { lines };
    let end = kept.iter().rposition(|line| !line.is_blank()).map_or(0, |at| at + 1);
    let text: Vec<&str> = kept[..end].iter().map(|line| line.raw.trim_end()).collect();
    (text.join("\n").trim().to_owned(), has_sign_off)
}

/// The classification that opens the text, and the reason after it. A choice left open is none.
pub(super) fn classification(text: &str) -> Option<(Classification, &str)> {
    let (found, rest) = class_word(text)?;
    let rest = after_marks(rest, "*`\"_]>");
    let other =
        ["|", "/", ",", "or ", "and ", "vs "].iter().find_map(|word| rest.strip_prefix(word));
    let other = other.and_then(class_word);
    let is_open = other.is_some_and(|(other, _)| other != found);
    let rest = other.filter(|_| rest.starts_with('/')).map_or(rest, |(_, after)| after);
    let reason = after_marks(rest, "-–—:,.;|");
    let bracketed = reason.strip_prefix('(').and_then(|aside| aside.strip_suffix(')'));
    (!is_open && !rest.starts_with('?')).then_some((found, bracketed.unwrap_or(reason)))
}

fn class_word(text: &str) -> Option<(Classification, &str)> {
    let (word, rest) = next_word(text)?;
    if Label::LeadIn.has(&word) {
        let mut rest = rest;
        while let Some((_, after)) = next_word(rest).filter(|(word, _)| Label::LeadIn.has(word)) {
            rest = after;
        }
        return class_word(rest);
    }
    let pair = next_word(rest).filter(|_| rest.starts_with([' ', '_']) && !rest.starts_with(" -"));
    let pair = pair.map(|(second, rest)| (format!("{word} {second}"), rest));
    pair.into_iter()
        .chain([(word, rest)])
        .find_map(|(name, rest)| Some((Label::choose(&CLASSIFICATIONS, &name)?, rest)))
}

fn next_word(text: &str) -> Option<(String, &str)> {
    let text = &text[text.find(char::is_alphanumeric)?..];
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    Some((word.to_lowercase(), rest))
}
