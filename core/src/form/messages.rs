//! The sentences that a form says, which a host can replace.

use crate::config::Config;
use crate::error::{Error, ErrorKind, Result};
use crate::text::Phrase;

fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../data/messages.txt").lines().filter_map(|line| line.split_once(" = "))
}

/// The sentence with this key, with each `{}` filled by the next part. Parts are never expanded themselves.
pub(crate) fn say(config: &Config, key: &str, parts: &[&str]) -> String {
    let own = config.messages.get(key).map(String::as_str);
    let template = own.or_else(|| built_in().find(|(name, _)| *name == key).map(|(_, text)| text));
    let mut pieces = template.unwrap_or(key).split("{}");
    let first = pieces.next().unwrap_or_default();
    let parts = parts.iter().copied().chain(std::iter::repeat(""));
    [first].into_iter().chain(parts.zip(pieces).flat_map(<[&str; 2]>::from)).collect()
}

pub(crate) fn check_config(config: &Config) -> Result<()> {
    check_keys("messages", config.messages.keys(), built_in().map(|(key, _)| key).collect())?;
    check_keys(
        "phrases",
        config.phrases.keys(),
        Phrase::ALL.iter().map(|phrase| phrase.as_str()).collect(),
    )
}

fn check_keys<'a>(
    place: &str,
    mut keys: impl Iterator<Item = &'a String>,
    known: Vec<&str>,
) -> Result<()> {
    match keys.find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(Error::new(
            ErrorKind::InvalidConfig,
            format!("{place}: unknown key `{key}`, expected one of {}", known.join(", ")),
        )),
        None => Ok(()),
    }
}
