//! Finds credentials: one pass looks for the table's keywords, and patterns run only beside those.
//!
//! The time is linear, because a value is judged by its first bytes, and a section never looks
//! again inside a value that it has taken.

use std::ops::Range;
use std::sync::LazyLock;

use super::check::Candidate;
use super::kind::SecretKind;
use super::pattern::Pattern;
use super::table::{Format, Keyword, SECTIONS, Section};

/// A lead is looked for in so many bytes, which include the keyword.
const LEAD_BYTES: usize = 64;
/// Keywords are looked up by this many of their first bytes, or by one fewer if they have no more.
pub(super) const INDEXED_BYTES: usize = 3;
const BUCKETS: usize = 1 << 10;
const QUOTES: [char; 3] = ['"', '\'', '`'];

pub(super) struct Credential {
    pub kind: SecretKind,
    pub range: Range<usize>,
}

/// The credentials of a text, in order. They never overlap.
pub(super) fn credentials(text: &str) -> Vec<Credential> {
    let mut found = Vec::new();
    let mut taken_until = vec![0; SECTIONS.len()];
    for_each_keyword(text, |index, keyword, at| {
        if at < taken_until[index] {
            return;
        }
        let place = Place { text, section: &SECTIONS[index], keyword, at };
        if let Some((end, ranges)) = place.credentials() {
            taken_until[index] = end;
            found.extend(ranges.into_iter().map(|range| (index, keyword.kind, range)));
        }
    });
    found.sort_by_key(|(section, _, range)| (range.start, *section));

    let mut apart: Vec<Credential> = Vec::new();
    for (_, kind, range) in found {
        match apart.last_mut().map(|last| &mut last.range) {
            Some(last) if range.start == last.start => last.end = last.end.max(range.end),
            Some(last) if range.start < last.end => {}
            _ => apart.push(Credential { kind, range }),
        }
    }
    apart
}

/// Calls `visit` with the index of the keyword's section, the keyword, and where it starts.
fn for_each_keyword(text: &str, mut visit: impl FnMut(usize, &'static Keyword, usize)) {
    static BY_START: LazyLock<Vec<Vec<(usize, &Keyword)>>> = LazyLock::new(|| {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for (index, section) in SECTIONS.iter().enumerate() {
            for keyword in &section.keywords {
                let mut add = |start: &[u8]| buckets[bucket(start)].push((index, keyword));
                match *keyword.text.as_bytes() {
                    // Any character may follow it. These are all that differ by more than case.
                    [a, b] => (b' '..=b'?').chain(b'`'..0x80).for_each(|c| add(&[a, b, c])),
                    ref start => add(start),
                }
            }
        }
        buckets
    });
    let (bytes, buckets) = (text.as_bytes(), &*BY_START);
    for (at, start) in bytes.windows(INDEXED_BYTES).enumerate() {
        for &(index, keyword) in &buckets[bucket(start)] {
            let wanted = keyword.text.as_bytes();
            let is_keyword = |written: &[u8]| match keyword.is_prefix {
                true => written == wanted,
                false => written.eq_ignore_ascii_case(wanted),
            };
            if bytes.get(at..at + wanted.len()).is_some_and(is_keyword) {
                visit(index, keyword, at);
            }
        }
    }
}

/// A hash of the first bytes that ignores their case.
fn bucket(bytes: &[u8]) -> usize {
    let start = bytes[..INDEXED_BYTES].iter();
    start.fold(0, |hash, byte| hash * 31 + usize::from(byte | 0x20)) % BUCKETS
}

/// One occurrence of a keyword.
struct Place<'a> {
    text: &'a str,
    section: &'a Section,
    keyword: &'a Keyword,
    at: usize,
}

impl Place<'_> {
    /// Where the value ends, and the credentials in it.
    fn credentials(&self) -> Option<(usize, Vec<Range<usize>>)> {
        let mut formats = self.section.formats.iter();
        let (format, start) = formats.find_map(|it| Some((it, self.value_start(it)?)))?;
        let rest = &self.text[start..];
        if let Some(each) = &format.each {
            let (list, _) = value(format, rest)?;
            let items = each.groups(&rest[..list.end]);
            let items = items.filter(|item| self.passes(format, &rest[item.clone()], false));
            let ranges = items.map(|item| start + item.start..start + item.end);
            return Some((start + list.end, ranges.collect()));
        }
        let judged = head(rest, format.reach());
        let (range, is_quoted) = value(format, judged)?;
        if !self.passes(format, &rest[range.clone()], is_quoted) {
            return None;
        }
        let (range, _) =
            if judged.len() < rest.len() { value(format, rest)? } else { (range, false) };
        let end = start + range.end;
        let start =
            if self.keyword.is_prefix { self.prefix_start(format) } else { start + range.start };
        Some((end, std::iter::once(start..end).collect()))
    }

    /// Where the value would start, if the format's link, lead and value match here.
    fn value_start(&self, format: &Format) -> Option<usize> {
        let (before, after) = self.text.split_at(self.at + self.keyword.text.len());
        let link = match &format.link {
            Some(link) => link.find(head(after, format.reach()))?.end,
            None => 0,
        };
        let has_lead = format.lead.as_ref().is_none_or(|it| it.is_match(tail(before, LEAD_BYTES)));
        let has_value = |value: &Pattern| value.is_match(head(&after[link..], format.reach()));
        (has_lead && format.value.as_ref().is_none_or(has_value)).then_some(before.len() + link)
    }

    /// Where a credential that holds its keyword starts: at the lead's group, if it has one.
    fn prefix_start(&self, format: &Format) -> usize {
        let end = self.at + self.keyword.text.len();
        let before = tail(&self.text[..end], LEAD_BYTES);
        let group = format.lead.iter().flat_map(|lead| lead.groups(before)).next();
        group.map_or(self.at, |group| end - before.len() + group.start)
    }

    fn passes(&self, format: &Format, value: &str, is_quoted: bool) -> bool {
        // `accessToken2` is a variable, but `myPassword2` may be just what it says.
        let stem = value.strip_suffix(|c: char| c.is_ascii_digit());
        let stem = stem.filter(|_| self.keyword.kind != SecretKind::Password).unwrap_or(value);
        let is_name = |name: &Keyword| tail(stem, name.text.len()).eq_ignore_ascii_case(&name.text);
        let ends_with_keyword = &|| self.section.keywords.iter().any(is_name);
        let candidate = Candidate { value, kind: self.keyword.kind, is_quoted, ends_with_keyword };
        format.check.is_none_or(|check| check.passes(&candidate))
    }
}

/// The value that starts the text, and whether it stands between quotes.
fn value(format: &Format, text: &str) -> Option<(Range<usize>, bool)> {
    let pattern = format.value.as_ref()?;
    let range = pattern.find(text)?;
    if pattern.has_groups() {
        return Some((range, false));
    }
    let written = text.get(range.clone())?.trim_ascii_end();
    let opened = written.strip_prefix('\\').unwrap_or(written);
    let inside = opened.strip_prefix(QUOTES);
    let quoted = inside.and_then(|inside| inside.strip_suffix(&opened[..1]));
    let inside = inside.unwrap_or(written);
    let value = match quoted {
        Some(quoted) => quoted.trim_end_matches('\\'),
        // The checks take `sk-abc...` for an example, so its dots must stay.
        None if inside.ends_with("...") => inside,
        None => inside.trim_end_matches(['.', ',', ')', '}', '?']),
    };
    let start = range.start + written.len() - inside.len();
    Some((start..start + value.len(), quoted.is_some()))
}

/// At most this many bytes from the start of the text.
fn head(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// At most this many bytes from the end of the text.
fn tail(text: &str, most: usize) -> &str {
    let mut starts = text.len().saturating_sub(most)..=text.len();
    starts.find_map(|start| text.get(start..)).unwrap_or_default()
}
