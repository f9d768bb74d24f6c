//! A schema's pattern, compiled by `regex`, which matches in linear time.

use regex::{Regex, RegexBuilder};

use crate::limits;

#[derive(Debug, Clone)]
pub(crate) struct Pattern {
    pub source: String,
    /// Each expression, and whether it must match or must not.
    parts: Vec<(Regex, bool)>,
}

impl Pattern {
    /// `regex` has no lookahead, but one at the very start is an expression of its own. zod's
    /// e-mail address and pydantic's decimal start that way: `^(?!\.)…`.
    pub fn new(source: &str) -> Result<Self, String> {
        if source.len() > limits::PATTERN_BYTES {
            return Err(format!("is too long: the limit is {} bytes", limits::PATTERN_BYTES));
        }
        let (mut parts, mut rest) = (Vec::new(), source.to_owned());
        while let Some(ahead) = rest.strip_prefix("^(?").filter(|it| it.starts_with(['!', '='])) {
            let ends = ahead.match_indices(')').map(|(at, _)| at);
            // The bracket that closes it is the first before which it is a whole expression.
            let whole = |end| compile(&format!("^(?:{})", &ahead[1..end])).ok().map(|it| (it, end));
            let Some((regex, end)) = ends.take(8).find_map(whole).filter(|_| parts.len() < 8)
            else {
                break;
            };
            parts.push((regex, ahead.starts_with('=')));
            rest = format!("^{}", &ahead[end + 1..]);
        }
        parts.push((compile(&rest)?, true));
        Ok(Self { source: source.into(), parts })
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.parts.iter().all(|(regex, must_match)| regex.is_match(text) == *must_match)
    }
}

fn compile(pattern: &str) -> Result<Regex, String> {
    RegexBuilder::new(pattern).size_limit(limits::COMPILED_PATTERN_BYTES).build().map_err(|error| {
        // The lines before the last draw the pattern.
        let cause = error.to_string();
        format!(
            "can't be used: {}",
            cause.lines().last().unwrap_or_default().trim_start_matches("error: ")
        )
    })
}
