//! Loads `data/secrets.txt`, whose comments explain its lines.

use std::sync::LazyLock;

use super::check::Check;
use super::kind::SecretKind;
use super::pattern::{self, Pattern};

const FILE: &str = include_str!("../../data/secrets.txt");
const DEFAULT_REACH: usize = 120;
/// What a space in a keyword stands for.
const SEPARATORS: [&str; 5] = ["", "_", "-", ".", " "];

pub(super) static SECTIONS: LazyLock<Vec<Section>> = LazyLock::new(|| {
    let mut sections = Vec::new();
    for (name, rest) in lines() {
        add_line(&mut sections, name, rest).expect("a test loads the table");
    }
    sections
});

/// Keywords, and the formats to try where one of them occurs.
#[derive(Default)]
pub(super) struct Section {
    pub keywords: Vec<Keyword>,
    pub formats: Vec<Format>,
}

pub(super) struct Keyword {
    pub text: String,
    pub kind: SecretKind,
    /// Whether it is the start of the credential, and so counts only in the case that it is written in.
    pub is_prefix: bool,
}

#[derive(Default)]
pub(super) struct Format {
    pub lead: Option<Pattern>,
    pub link: Option<Pattern>,
    pub value: Option<Pattern>,
    pub each: Option<Pattern>,
    pub check: Option<Check>,
    reach: Option<usize>,
}

impl Format {
    /// How many bytes the link and the value are judged by.
    pub fn reach(&self) -> usize {
        self.reach.unwrap_or(DEFAULT_REACH)
    }
}

/// Each line's first word, and the rest.
fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(first_word)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_ascii_start()))
}

/// `None` if the line is faulty.
fn add_line(sections: &mut Vec<Section>, name: &str, rest: &'static str) -> Option<()> {
    match name {
        "define" => {}
        "key" => sections.push(provider_key(rest)?),
        _ if name.starts_with('[') => sections.push(Section::default()),
        "keywords" | "prefixes" => {
            let (kind, list) = first_word(rest);
            let (kind, is_prefix) = (kind_named(kind)?, name == "prefixes");
            let spellings = list.split(',').flat_map(|keyword| spellings(keyword.trim_ascii()));
            sections.last_mut()?.keywords.extend(spellings.map(|text| Keyword {
                text,
                kind,
                is_prefix,
            }));
        }
        "format" => sections.last_mut()?.formats.push(Format::default()),
        _ => {
            let index = sections.len().checked_sub(1)?;
            let format = sections[index].formats.last_mut()?;
            match name {
                "lead" => format.lead = Some(lead(rest, index)),
                "link" => format.link = Some(anchored(rest)),
                "value" => format.value = Some(anchored(rest)),
                "each" => format.each = Some(Pattern::new(|| expand(rest))),
                "check" => format.check = Some(Check::named(rest)?),
                "reach" if rest == "all" => format.reach = Some(usize::MAX),
                "reach" => format.reach = Some(rest.parse().ok()?),
                _ => return None,
            }
        }
    }
    Some(())
}

fn provider_key(line: &'static str) -> Option<Section> {
    let (kind, rest) = first_word(line);
    let (prefix, body) = first_word(rest);
    let format = Format {
        lead: Some(Pattern::new(|| expand("{START}") + &pattern::escape(prefix) + "$")),
        value: Some(anchored(body)),
        check: Some(Check::Generated),
        reach: Some(usize::MAX),
        ..Format::default()
    };
    let keyword = Keyword { text: prefix.into(), kind: kind_named(kind)?, is_prefix: true };
    Some(Section { keywords: vec![keyword], formats: vec![format] })
}

fn kind_named(name: &str) -> Option<SecretKind> {
    SecretKind::ALL.iter().copied().find(|kind| kind.as_str() == name)
}

/// "api key" is also written `apikey`, `api_key`, `api-key` and `api.key`.
fn spellings(keyword: &str) -> Vec<String> {
    let Some((first, rest)) = keyword.split_once(' ') else { return vec![keyword.into()] };
    let joined = |rest: String| SEPARATORS.map(|separator| [first, separator, &rest].concat());
    spellings(rest).into_iter().flat_map(joined).collect()
}

fn anchored(source: &'static str) -> Pattern {
    Pattern::new(|| format!("^(?:{})", expand(source)))
}

fn lead(source: &'static str, section: usize) -> Pattern {
    Pattern::new(move || {
        let keywords = SECTIONS[section].keywords.iter().map(|it| pattern::escape(&it.text));
        let any_keyword = format!("(?:{})", keywords.collect::<Vec<_>>().join("|"));
        format!("(?:{})$", expand(source).replace("{KEYWORD}", &any_keyword))
    })
}

/// Writes out each `{NAME}`. A definition may use those above it.
fn expand(source: &str) -> String {
    static DEFINITIONS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
        let definitions = lines().filter(|(name, _)| *name == "define");
        let definitions = definitions.map(|(_, rest)| first_word(rest));
        definitions.map(|(name, source)| (format!("{{{name}}}"), source)).collect()
    });
    DEFINITIONS.iter().rfold(source.into(), |source, (name, text)| source.replace(name, text))
}
