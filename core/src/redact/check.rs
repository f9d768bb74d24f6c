//! Tells a credential from a look-alike: a placeholder, a variable, a description or a piece of code.

use super::kind::SecretKind;
use super::words::{is_jumbled, words};
use crate::text::{Shape, word_list};

word_list! {
    /// Values that describe a credential, or stand in for one.
    enum NotSecret in "not_secrets.txt" {
        Ordinary = "ordinary",
        Technical = "technical",
    }
}

/// What a format's pattern has found.
pub(super) struct Candidate<'a> {
    pub value: &'a str,
    pub kind: SecretKind,
    pub is_quoted: bool,
    /// Whether the value itself ends like the name of a credential, as `authToken` does.
    pub ends_with_keyword: &'a dyn Fn() -> bool,
}

/// What a format's `check` line may ask of a value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Check {
    NotPlaceholder,
    /// The body of a provider's key.
    Generated,
    /// A cookie's or a URL parameter's value.
    Random,
    Jwt,
    PrivateKey,
    UrlPassword,
    /// In an `Authorization` header, where even a short value counts.
    Authorization,
    /// After "Bearer" anywhere else, where the next word may be prose.
    Bearer,
    /// After `name=`, where a value is sure to follow.
    Setting,
    /// After `name:`, where a sentence may follow.
    Labelled,
    /// After "the name is", where a sentence usually follows.
    InSentence,
    /// After a name or a link that often leads to something else, such as `pass:` or a space.
    StandsOut,
}

impl Check {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "not_placeholder" => Self::NotPlaceholder,
            "generated" => Self::Generated,
            "random" => Self::Random,
            "jwt" => Self::Jwt,
            "private_key" => Self::PrivateKey,
            "url_password" => Self::UrlPassword,
            "authorization" => Self::Authorization,
            "bearer" => Self::Bearer,
            "setting" => Self::Setting,
            "labelled" => Self::Labelled,
            "in_sentence" => Self::InSentence,
            "stands_out" => Self::StandsOut,
            _ => return None,
        })
    }

    pub fn passes(self, candidate: &Candidate) -> bool {
        let value = candidate.value;
        let is_credential = match self {
            // An ellipsis shows that the rest was left out.
            Self::Jwt => return value.len() >= 17 && !value.contains("..."),
            Self::PrivateKey => return holds_key_data(value),
            Self::NotPlaceholder => true,
            Self::Generated => is_generated(value),
            Self::Random => is_random(value),
            Self::UrlPassword => !starts_with_port(value),
            Self::Authorization | Self::Bearer => is_access_token(value, self),
            Self::Setting | Self::Labelled | Self::InSentence => is_named_value(candidate, self),
            Self::StandsOut => is_named_value(candidate, self) && stands_out(candidate),
        };
        is_credential && !is_placeholder(value)
    }
}

/// Tells a key's body from words joined by hyphens, as in `sk-learn-pipeline-upgrade`.
fn is_generated(body: &str) -> bool {
    let has_digit = |part: &str| part.bytes().any(|byte| byte.is_ascii_digit());
    body.split(['-', '_', '.']).any(|part| part.len() >= 15 || (part.len() >= 8 && has_digit(part)))
}

/// `$TOKEN`, `<password>`, `xxxx`, `your-key-here` and our own placeholders.
fn is_placeholder(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let is_variable = |name: &str| {
        name.starts_with(['{', '('])
            || name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            || name.bytes().all(|byte| is_word(byte) && !byte.is_ascii_lowercase())
    };
    let last = lower.rsplit(['-', '_']).next().unwrap_or_default();
    (lower.starts_with(['<', '{', '[']) && (value.contains(['>', '}', ']']) || !is_jumbled(value)))
        || value.strip_prefix('$').is_some_and(is_variable)
        || (lower.starts_with('%') && (lower.ends_with('%') || lower == "%s"))
        || lower.starts_with("your")
        || lower.ends_with("...")
        || (last == "here" && last.len() < lower.len())
        || lower.chars().all(|c| "x*•.…-_".contains(c))
        || (last.len() >= 4 && last.chars().all(|c| "x*".contains(c)))
}

/// Tells a generated value from a setting or a variable, such as `dark` or `oauth2Session`.
fn is_random(value: &str) -> bool {
    let count = |test: fn(&u8) -> bool| value.bytes().filter(test).count();
    let is_mixed =
        count(u8::is_ascii_uppercase) * 4 > value.len() && count(u8::is_ascii_lowercase) > 0;
    value.len() >= 12 && (count(u8::is_ascii_digit) >= 2 || is_mixed) && is_generated(value)
}

/// Prose may name a key's first and last line, with nothing of a key between them.
fn holds_key_data(value: &str) -> bool {
    let is_encoded = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    let inside = value.split("-----").next().unwrap_or_default();
    let mut words = inside.split([' ', '\t', '"']).map(|word| word.trim_end_matches('.'));
    inside.contains(['\n', '\\'])
        || words.any(|word| word.len() >= 16 && word.bytes().all(is_encoded))
}

/// In `host:80?to=a@b`, the colon is a port's.
fn starts_with_port(value: &str) -> bool {
    let rest = value.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < value.len() && rest.starts_with(['?', ',', '/'])
}

fn is_access_token(value: &str, check: Check) -> bool {
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().skip(1).any(test);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    let is_variable = value.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    !is_variable
        && match check {
            Check::Bearer => value.len() >= 12 && has(u8::is_ascii_digit) && is_generated(value),
            _ => value.len() >= 16 || (value.len() >= 6 && (has(u8::is_ascii_digit) || is_mixed)),
        }
}

fn is_named_value(candidate: &Candidate, check: Check) -> bool {
    let Candidate { value, kind, is_quoted, .. } = *candidate;
    let shortest = if kind == SecretKind::Password { 4 } else { 8 };
    let is_sure = check == Check::Setting || (is_quoted && check == Check::Labelled);
    let is_name = || is_technical(value) || (is_variable(candidate) && !is_jumbled(value));
    if value.len() < shortest || is_description(value) || (!is_sure && is_name()) {
        return false;
    }
    if value.contains(' ') {
        return check == Check::Setting && kind == SecretKind::Password;
    }
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().any(test);
    let has_symbol = value.trim_end_matches('!').contains(['!', '@', '#', '$', '%', '^', '&', '*']);
    let is_odd = has(u8::is_ascii_digit) || has_symbol;
    let capitals = value.bytes().filter(u8::is_ascii_uppercase).count();
    let is_random = value.len() >= 16 && capitals * 4 > value.len() && has(u8::is_ascii_lowercase);
    match check {
        _ if !is_quoted && is_code(value) && (capitals == 0 || !is_jumbled(value)) => false,
        Check::Setting => is_odd || is_random || is_quoted || !is_variable(candidate),
        Check::Labelled if is_quoted && kind == SecretKind::Password => {
            is_odd || !is_variable(candidate)
        }
        _ => is_random || (is_odd && value.len() >= 6),
    }
}

/// A password that mixes small letters, capitals and digits, or any value that a generator made.
fn stands_out(&Candidate { value, kind, .. }: &Candidate) -> bool {
    let classes = [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit];
    let has_all = classes.iter().all(|class| value.as_bytes().iter().any(class));
    let is_encoded = |byte| is_word(byte) || b"+/=%~:".contains(&byte);
    match kind {
        SecretKind::Password => value.len() >= 8 && (has_all || is_jumbled(value)),
        _ => {
            value.len() >= 12
                && value.bytes().all(is_encoded)
                && is_jumbled(value)
                && is_generated(value)
        }
    }
}

/// `sha256Hash`, `Uint8Array` and `min-length-12`.
fn is_technical(value: &str) -> bool {
    let is_term = |text| NotSecret::Technical.has(text) || NotSecret::Ordinary.has(text);
    value.bytes().all(|byte| is_word(byte) || b"+=".contains(&byte))
        && !is_jumbled(value)
        && words(value).any(|word| is_term(word.text) || NotSecret::Technical.has(word.letters))
}

/// "required", "sha256-hashed", "12-character", a path or an address.
fn is_description(value: &str) -> bool {
    let (first, rest) = value.split_once(['-', '_', ' ']).unwrap_or((value, ""));
    let is_wordy = rest.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_ ".contains(&byte));
    let is_count = !rest.is_empty() && first.len() <= 3 && first.parse::<u8>().is_ok();
    (is_wordy && (is_count || NotSecret::Ordinary.has(first)))
        || value.starts_with("--")
        || value.contains("://")
        || (value.starts_with(['/', '.', '~']) && Shape::of(value) == Shape::Path)
}

/// `hash(x)`, `env["X"]`, `Option<String>`, `req.body.token`.
fn is_code(value: &str) -> bool {
    let length = value.bytes().take_while(|&byte| is_word(byte) || byte == b':').count();
    let (name, rest) = value.split_at(length);
    let is_member = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && (part.bytes().filter(u8::is_ascii_digit).count() <= 1 || is_technical(part))
    };
    name.split('.').all(is_member)
        && (rest.starts_with(['(', '[', '<']) || (name.contains('.') && matches!(rest, "" | "!")))
}

/// `password=password` and `token=authToken` pass a variable on; `password=supersecret` does not.
fn is_variable(&Candidate { value, ends_with_keyword, .. }: &Candidate) -> bool {
    let is_compound = value.contains(|c: char| c == '_' || c.is_ascii_uppercase());
    (is_compound || value == "password") && ends_with_keyword()
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.')
}
