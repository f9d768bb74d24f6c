//! Puts a request's own words into a question: `Which part[ of {subject}] is slow?`

/// The words that a request offers for each slot.
#[derive(Default)]
pub(super) struct Slots<'a> {
    pub subject: Option<&'a str>,
    pub quality: Option<&'a str>,
    pub reference: Option<&'a str>,
    pub period: Option<&'a str>,
    pub condition: Option<&'a str>,
}

/// Each `[first|second]` becomes its first part whose slots can all be filled, or nothing.
pub(super) fn fill(template: &str, slots: &Slots) -> String {
    let filled = |piece| match piece {
        Piece::Plain(text) => text.to_owned(),
        Piece::Group(parts) => {
            parts.split('|').find_map(|part| fill_part(part, slots)).unwrap_or_default()
        }
    };
    pieces(template).map(filled).collect()
}

/// What is wrong with a template, if anything.
pub(super) fn fault(template: &str) -> Option<&'static str> {
    let all = Slots {
        subject: Some(""),
        quality: Some(""),
        reference: Some(""),
        period: Some(""),
        condition: Some(""),
    };
    pieces(template).find_map(|piece| match piece {
        Piece::Plain(text) => ["{subject}", "{quality}", "{reference}", "{period}", "{condition}"]
            .iter()
            .any(|slot| text.contains(slot))
            .then_some("a slot may be empty, so put it in brackets: `[with {subject}|without]`"),
        Piece::Group(parts) => fill_part(parts, &all)
            .is_none()
            .then_some("the slots are {subject}, {quality}, {reference}, {period} and {condition}"),
    })
}

enum Piece<'a> {
    Plain(&'a str),
    Group(&'a str),
}

/// Brackets with no slot in them are plain text.
fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    template.split_inclusive(']').flat_map(|run| {
        let group = run.strip_suffix(']').and_then(|run| run.rsplit_once('['));
        match group.filter(|(_, parts)| parts.contains('{')) {
            Some((before, parts)) => [Piece::Plain(before), Piece::Group(parts)],
            None => [Piece::Plain(run), Piece::Plain("")],
        }
    })
}

fn fill_part(part: &str, slots: &Slots) -> Option<String> {
    let mut runs = part.split('{');
    let mut filled = runs.next()?.to_owned();
    for run in runs {
        let (name, after) = run.split_once('}')?;
        filled += match name {
            "subject" => slots.subject?,
            "quality" => slots.quality?,
            "reference" => slots.reference?,
            "period" => slots.period?,
            "condition" => slots.condition?,
            _ => return None,
        };
        filled += after;
    }
    Some(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn falls_back_part_by_part() {
        let template = "Is [{subject} {quality}|{subject} done|it done][ by {reference}] [sic]?";
        assert_eq!(fill(template, &Slots::default()), "Is it done [sic]?");
        let slots = Slots { subject: Some("[{quality}|x]"), ..Slots::default() };
        assert_eq!(fill(template, &slots), "Is [{quality}|x] done [sic]?");
    }
}
