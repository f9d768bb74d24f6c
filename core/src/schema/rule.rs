//! What a schema asks of a value besides its type: bounds, patterns and formats.

use std::collections::HashSet;
use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};

use serde_json::Value;

use super::pattern::Pattern;

type Comparison = fn(f64, f64) -> bool;
type TextTest = fn(&str) -> bool;

/// Each bound's keyword, its test, and its wording with `#` for the limit.
const BOUNDS: [(&str, Comparison, &str); 11] = [
    ("minimum", |it, limit| it >= limit, "be at least #"),
    ("maximum", |it, limit| it <= limit, "be at most #"),
    ("exclusiveMinimum", |it, limit| it > limit, "be more than #"),
    ("exclusiveMaximum", |it, limit| it < limit, "be less than #"),
    ("multipleOf", is_multiple, "be a multiple of #"),
    ("minLength", |it, limit| it >= limit, "have # or more characters"),
    ("maxLength", |it, limit| it <= limit, "have # or fewer characters"),
    ("minItems", |it, limit| it >= limit, "have # or more items"),
    ("maxItems", |it, limit| it <= limit, "have # or fewer items"),
    ("minProperties", |it, limit| it >= limit, "have # or more keys"),
    ("maxProperties", |it, limit| it <= limit, "have # or fewer keys"),
];

/// Each format's name, its test, and an example for the model.
const FORMATS: [(&str, TextTest, &str); 10] = [
    ("date", is_date, "2026-01-31"),
    ("time", is_time, "09:30:00"),
    ("date-time", is_date_time, "2026-01-31T09:30:00Z"),
    ("duration", is_duration, "PT1H30M"),
    ("email", is_email, "name@example.com"),
    ("uri", is_uri, "https://example.com/page"),
    ("uuid", is_uuid, "123e4567-e89b-42d3-a456-426614174000"),
    (
        "uuid4",
        |it| is_uuid(it) && it[14..].starts_with('4'),
        "123e4567-e89b-42d3-a456-426614174000",
    ),
    ("ipv4", |it| it.parse::<Ipv4Addr>().is_ok(), "192.0.2.1"),
    ("ipv6", |it| it.parse::<Ipv6Addr>().is_ok(), "2001:db8::1"),
];
/// Formats that any text has.
const FREE_FORMATS: [&str; 3] = ["binary", "password", "path"];

#[derive(Debug, Clone)]
pub(crate) enum Rule {
    Bound { keyword: &'static str, holds: Comparison, wording: &'static str, limit: f64 },
    Format { name: &'static str, holds: TextTest, example: &'static str },
    Pattern(Pattern),
    Unique,
}

impl Rule {
    /// The keyword's rule if it has one, or what is wrong with its value.
    pub(super) fn new(
        keyword: &str,
        value: &Value,
        has_pattern: bool,
    ) -> Result<Option<Self>, String> {
        if let Some(&(keyword, holds, wording)) = BOUNDS.iter().find(|it| it.0 == keyword) {
            let limit = value.as_f64().ok_or("must be a number")?;
            return Ok(Some(Self::Bound { keyword, holds, wording, limit }));
        }
        match (keyword, value.as_str()) {
            ("uniqueItems", _) => {
                Ok(value.as_bool().ok_or("must be true or false")?.then_some(Self::Unique))
            }
            ("pattern", Some(pattern)) => Ok(Some(Self::Pattern(Pattern::new(pattern)?))),
            // zod spells out each of its formats as a pattern.
            ("format", Some(name)) if has_pattern || FREE_FORMATS.contains(&name) => Ok(None),
            ("format", Some(name)) => match FORMATS.iter().find(|it| it.0 == name) {
                Some(&(name, holds, example)) => Ok(Some(Self::Format { name, holds, example })),
                None => Err(format!("`{name}` is not supported")),
            },
            ("pattern" | "format", None) => Err("must be text".into()),
            _ => Ok(None),
        }
    }

    pub fn holds(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Bound { holds, limit, .. }, _) => size(value).is_none_or(|it| holds(it, *limit)),
            (Self::Format { holds, .. }, Value::String(text)) => holds(text),
            (Self::Pattern(pattern), Value::String(text)) => pattern.is_match(text),
            (Self::Unique, Value::Array(items)) => {
                let mut seen = HashSet::new();
                items.iter().all(|item| seen.insert(item.to_string()))
            }
            _ => true,
        }
    }

    /// The limit, if this is the keyword's rule.
    pub fn limit(&self, name: &str) -> Option<f64> {
        if let Self::Bound { keyword, limit, .. } = self {
            (*keyword == name).then_some(*limit)
        } else {
            None
        }
    }
}

/// The words after "it must".
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bound { wording, limit, .. } => {
                f.write_str(&wording.replace('#', &limit.to_string()))
            }
            Self::Format { name, example, .. } => {
                write!(f, "be a valid {name}, written like {example}")
            }
            Self::Pattern(pattern) => write!(f, "match the pattern {}", pattern.source),
            Self::Unique => f.write_str("have no item twice"),
        }
    }
}

fn size(value: &Value) -> Option<f64> {
    match value {
        Value::String(text) => Some(text.chars().count() as f64),
        Value::Array(items) => Some(items.len() as f64),
        Value::Object(entries) => Some(entries.len() as f64),
        _ => value.as_f64(),
    }
}

/// In binary, 0.3 is not quite three times 0.1.
fn is_multiple(number: f64, step: f64) -> bool {
    let times = number / step;
    (times - times.round()).abs() <= 4.0 * f64::EPSILON * times.abs()
}

/// The numbers between the separators, if each has exactly that many digits.
fn figures<const N: usize>(text: &str, separator: char, widths: [usize; N]) -> Option<[u16; N]> {
    let parts: [&str; N] = text.split(separator).collect::<Vec<_>>().try_into().ok()?;
    let fits = |(part, width): (&&str, usize)| {
        part.len() == width && part.bytes().all(|it| it.is_ascii_digit())
    };
    parts.iter().zip(widths).all(fits).then(|| parts.map(|part| part.parse().unwrap_or_default()))
}

fn is_date(text: &str) -> bool {
    figures(text, '-', [4, 2, 2]).is_some_and(|[year, month, day]| {
        let month = time::Month::try_from(month as u8);
        month.is_ok_and(|month| (1..=month.length(year.into()).into()).contains(&day))
    })
}

/// The seconds and the offset may be left out, as pydantic allows.
fn is_time(text: &str) -> bool {
    let is_clock = |text: &str| {
        let minutes = figures(text, ':', [2, 2]).map(|[hour, minute]| [hour, minute, 0]);
        minutes
            .or(figures(text, ':', [2, 2, 2]))
            .is_some_and(|[hour, minute, second]| hour < 24 && minute < 60 && second < 60)
    };
    let (local, offset) = text
        .split_once(['+', '-'])
        .unwrap_or((text.strip_suffix(['Z', 'z']).unwrap_or(text), "00:00"));
    let (clock, fraction) = local.split_once('.').unwrap_or((local, "0"));
    is_clock(clock) && is_clock(offset) && fraction.parse::<u64>().is_ok()
}

fn is_date_time(text: &str) -> bool {
    text.split_once(['T', 't', ' ']).is_some_and(|(date, time)| is_date(date) && is_time(time))
}

fn is_duration(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('P').filter(|it| !it.is_empty() && !it.ends_with('T'))
    else {
        return false;
    };
    let (days, time) = rest.split_once('T').unwrap_or((rest, ""));
    let is_used_up = |text: &str, units: &str| {
        let after = |rest, unit| {
            str::split_once(rest, unit)
                .filter(|(it, _)| it.parse::<f64>().is_ok())
                .map_or(rest, |it| it.1)
        };
        units.chars().fold(text, after).is_empty()
    };
    is_used_up(days, "YMWD") && is_used_up(time, "HMS")
}

fn is_email(text: &str) -> bool {
    let is_label = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '-');
    text.split_once('@').is_some_and(|(name, host)| {
        !name.is_empty()
            && !name.contains([' ', '<', ',', ':'])
            && host.contains('.')
            && host.split('.').all(is_label)
    })
}

fn is_uri(text: &str) -> bool {
    let (scheme, rest) = text.split_once(':').unwrap_or_default();
    scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        && !rest.trim_start_matches('/').is_empty()
        && !rest.contains(char::is_whitespace)
}

fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}
