//! The units in which a slot may ask for a number, and a person may give one.

/// Units of one kind convert into each other. A month has no fixed number of days, so it is of another kind.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Unit {
    kind: &'static str,
    size: f64,
}

const UNITS: &[(&str, f64, &str)] = &[
    ("time", 1.0, "ms millisecond"),
    ("time", 1e3, "s sec second"),
    ("time", 6e4, "min minute"),
    ("time", 3.6e6, "h hr hour"),
    ("time", 8.64e7, "d day"),
    ("time", 6.048e8, "wk week"),
    ("time", 1.2096e9, "fortnight"),
    ("calendar", 1.0, "month"),
    ("calendar", 12.0, "yr year"),
    ("dollars", 1.0, "$ usd dollar buck"),
    ("euros", 1.0, "€ eur euro"),
    ("pounds", 1.0, "£ gbp pound quid"),
    ("percent", 1.0, "% percent"),
    ("megabytes", 1.0, "mb megabyte"),
    ("gigabytes", 1.0, "gb gig gigabyte"),
    ("terabytes", 1.0, "tb terabyte"),
];

impl Unit {
    /// The unit with this lower-case name, in the singular or the plural.
    pub fn named(word: &str) -> Option<Self> {
        let singular = word.strip_suffix('s').filter(|singular| singular.len() > 1);
        let is_it = |name: &str| name == word || Some(name) == singular;
        let (kind, size, _) = *UNITS.iter().find(|unit| unit.2.split(' ').any(is_it))?;
        Some(Self { kind, size })
    }

    /// The amount in the unit that a slot asks for. A slot that names none takes no length of time,
    /// since "2 weeks" and "14 days" would differ.
    pub fn convert(self, amount: f64, asked: Option<Self>) -> Option<f64> {
        match asked {
            Some(asked) => (asked.kind == self.kind).then(|| amount * self.size / asked.size),
            None => (!matches!(self.kind, "time" | "calendar")).then_some(amount),
        }
    }
}
