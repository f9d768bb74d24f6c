//! Templates: text with `{{name}}` placeholders, filled in one pass so that data is never expanded.

names! {
    /// A placeholder.
    pub(super) enum Placeholder {
        Request = "request",
        RequestId = "request_id",
        Context = "context",
        Findings = "findings",
        DeclaredType = "declared_type",
        Intake = "intake",
        Answers = "answers",
        Guidance = "guidance",
        ExistingQuestions = "existing_questions",
        Format = "format",
        Reply = "reply",
        Problems = "problems",
    }
}

enum Piece<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

/// The name in each placeholder, known or not.
pub(super) fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).into_iter().filter_map(|piece| match piece {
        Piece::Placeholder(name) => Some(name),
        Piece::Text(_) => None,
    })
}

/// A paragraph whose placeholders all lack a value is left out, and its heading with it.
pub(super) fn fill<'a>(template: &str, value_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let template = template.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<&str> = template.split(['\n', '\r']).collect();
    let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
    let filled = paragraphs.filter_map(|lines| fill_paragraph(&lines.join("\n"), &value_of));
    filled.collect::<Vec<_>>().join("\n\n")
}

fn fill_paragraph<'a>(text: &str, value_of: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
    let (mut filled, mut wanted, mut found) = (String::new(), false, false);
    for piece in pieces(text) {
        match piece {
            Piece::Text(text) => filled += text,
            Piece::Placeholder(name) => {
                let value = value_of(name);
                wanted = true;
                found |= value.is_some();
                filled += value.unwrap_or_default();
            }
        }
    }
    (found || !wanted).then_some(filled)
}

/// Braces around anything but one name are text, so a template can show JSON.
fn pieces(template: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut copied) = (Vec::new(), 0);
    let in_name = |c: char| c.is_alphanumeric() || "_-. ".contains(c);
    for (open, _) in template.match_indices('{') {
        let Some(inside) = template[open..].strip_prefix("{{") else { continue };
        let after = inside.trim_start_matches(in_name);
        let name = inside[..inside.len() - after.len()].trim();
        if let Some(rest) = after.strip_prefix("}}").filter(|_| !name.is_empty()) {
            pieces.extend([Piece::Text(&template[copied..open]), Piece::Placeholder(name)]);
            copied = template.len() - rest.len();
        }
    }
    pieces.push(Piece::Text(&template[copied..]));
    pieces
}
