//! Cuts labelled text into its sections.

use std::mem::discriminant;

use super::chain::asks_why;
use super::field::{WhysField, classification};
use crate::artifact::prose::{self, ListMarker, MarkdownLine, is_placeholder, key, label};

pub(super) struct Section<'a> {
    pub field: WhysField,
    /// Whether the label is the format's own, not a look-alike.
    pub is_exact: bool,
    pub is_decorated: bool,
    /// The value on the label's line, and the lines below.
    pub lines: Vec<MarkdownLine<'a>>,
}

/// The sections, and whether any text lies outside them.
pub(super) fn sections<'a>(lines: &[MarkdownLine<'a>]) -> (Vec<Section<'a>>, bool) {
    let labels: Vec<_> = lines.iter().map(field_of).collect();
    let is_whys =
        |label: &Option<(WhysField, bool, &str)>| matches!(label, Some((WhysField::Whys, true, _)));
    let mut splitter = SectionSplitter {
        last_whys: labels.iter().rposition(is_whys),
        ..SectionSplitter::default()
    };
    for (at, (line, label)) in lines.iter().zip(labels).enumerate() {
        splitter.take(at, line, label);
    }
    (splitter.sections, splitter.has_stray_text)
}

fn field_of<'a>(line: &MarkdownLine<'a>) -> Option<(WhysField, bool, &'a str)> {
    if line.text.starts_with('|') {
        return field_of_row(line.raw);
    }
    let (name, value) = label(&line.text)?;
    let (field, is_exact) = WhysField::named(&name)?;
    if field != WhysField::Whys && line.text.starts_with(['<', '[']) && is_placeholder(&line.text) {
        return None;
    }
    // The value is a tail of the line, but for emphasis that wraps both it and the label.
    let raw = line.raw.trim_end();
    let ends = [raw, raw.trim_end_matches(['*', '_'])];
    let value =
        ends.iter().find(|raw| raw.ends_with(value)).map(|raw| &raw[raw.len() - value.len()..]);
    Some((field, is_exact, value.or_else(|| Some(raw.split_once(':')?.1))?))
}

/// A table row of a label and its value. A row of two labels is a header.
fn field_of_row(raw: &str) -> Option<(WhysField, bool, &str)> {
    let [name, text] = &prose::cells(raw.trim())[..] else { return None };
    let (field, is_exact) = WhysField::named(&key(name))?;
    let (_, value) = raw.trim().trim_matches('|').split_once('|')?;
    (is_exact
        && field != WhysField::Whys
        && WhysField::named(&key(text)).is_none_or(|(_, is_exact)| !is_exact))
    .then_some((field, true, value.trim()))
}

#[derive(Default)]
struct SectionSplitter<'a> {
    sections: Vec<Section<'a>>,
    /// The last line that is labelled as the whys. Any label before it may start another draft.
    last_whys: Option<usize>,
    seen: Vec<WhysField>,
    /// How the first label is marked and indented.
    style: Option<(Option<ListMarker>, usize)>,
    is_open: bool,
    has_content: bool,
    /// The lengths of the open fences: one around the analysis, and one around code within it.
    wrapper: Option<usize>,
    code: Option<usize>,
    before: MarkdownLine<'a>,
    has_stray_text: bool,
}

impl<'a> SectionSplitter<'a> {
    fn take(
        &mut self,
        at: usize,
        line: &MarkdownLine<'a>,
        label: Option<(WhysField, bool, &'a str)>,
    ) {
        if let Some((length, info)) = line.fence() {
            if !self.is_code_fence(length, info) {
                self.has_stray_text = true;
                return;
            }
            self.push(line.clone());
        } else if self.code.is_some() {
            self.push(line.clone());
        } else if let Some((field, is_exact, value)) =
            label.filter(|&label| self.is_label(at, line, label))
        {
            if field != WhysField::Whys || !line.is_heading {
                self.style.get_or_insert((line.marker, line.indent));
            }
            self.open(field, is_exact, line.is_decorated || line.marker.is_some());
            let first = MarkdownLine::new(value);
            // "# 5 Whys: the empty cart" heads the whole analysis.
            if field != WhysField::Whys
                || first.marker.is_some()
                || (asks_why(&first) && !line.is_heading)
            {
                self.push(first);
            }
        } else {
            if self.starts_unlabelled_whys(at, line) {
                self.open(WhysField::Whys, false, false);
            }
            self.push(line.clone());
        }
        if !line.is_blank() {
            self.before = line.clone();
        }
    }

    fn current(&self) -> Option<WhysField> {
        self.sections.last().filter(|_| self.is_open).map(|section| section.field)
    }

    fn open(&mut self, field: WhysField, is_exact: bool, is_decorated: bool) {
        self.sections.push(Section { field, is_exact, is_decorated, lines: Vec::new() });
        (self.is_open, self.has_content) = (true, false);
        if is_exact && !self.seen.contains(&field) {
            self.seen.push(field);
        }
    }

    fn push(&mut self, line: MarkdownLine<'a>) {
        match self.sections.last_mut().filter(|_| self.is_open) {
            Some(section) => {
                // What follows an echoed template's slot is not that field's value.
                let is_template_blank = !self.has_content
                    && !line.is_blank()
                    && line.text.starts_with(['<', '['])
                    && line.text.ends_with(['>', ']'])
                    && is_placeholder(&line.text);
                self.is_open = !is_template_blank || section.field == WhysField::Whys;
                self.has_content |= !line.is_blank();
                section.lines.push(line);
            }
            None => self.has_stray_text |= !line.is_blank(),
        }
    }

    /// Follows the fences, and tells whether this one belongs to a value.
    fn is_code_fence(&mut self, length: usize, info: &str) -> bool {
        let closes = |open: usize| length >= open && info.is_empty();
        if let Some(open) = self.code {
            self.code = Some(open).filter(|&open| !closes(open));
            return true;
        }
        if self.wrapper.is_some_and(closes) && !self.before.text.ends_with(':') {
            (self.wrapper, self.is_open) = (None, false);
            return false;
        }
        let holds_code = match self.current() {
            Some(WhysField::Description) => true,
            Some(WhysField::Whys) => self.has_content,
            _ => false,
        };
        *(if holds_code { &mut self.code } else { &mut self.wrapper }) = Some(length);
        holds_code
    }

    /// Whether what looks like a label is one here, rather than a line of the open section.
    fn is_label(
        &self,
        at: usize,
        line: &MarkdownLine,
        (field, is_exact, value): (WhysField, bool, &str),
    ) -> bool {
        let (marker, indent) = self.style.unwrap_or((None, 0));
        let is_in_style = line.marker.as_ref().map(discriminant)
            == marker.as_ref().map(discriminant)
            && line.indent <= indent + 1;
        let is_new = !self.seen.contains(&field);
        let is_redraft = is_exact && self.last_whys.is_some_and(|last| at <= last);
        match self.current() {
            Some(WhysField::Classification) if field == WhysField::ClassificationReason => true,
            _ if field == WhysField::ClassificationReason => is_exact,
            // The label of the description was itself a row, and the table goes on.
            Some(WhysField::Description)
                if field_of_row(self.before.raw).is_some()
                    && self.sections.last().is_some_and(|it| it.lines.len() == 1) =>
            {
                is_exact
            }
            Some(WhysField::Description) if self.has_content => {
                let is_verdict =
                    field == WhysField::Classification && classification(value).is_some();
                is_in_style
                    && !line.text.starts_with('|')
                    && (is_redraft || (is_exact && is_verdict) || (is_new && is_exact))
            }
            Some(WhysField::Whys) if self.has_content => {
                is_in_style
                    || (is_exact
                        && matches!(line.marker, None | Some(ListMarker::Bullet))
                        && (field == WhysField::RootNeed || line.indent <= indent))
            }
            _ => is_exact || is_in_style || self.style.is_none(),
        }
    }

    fn starts_unlabelled_whys(&self, at: usize, line: &MarkdownLine) -> bool {
        if line.is_blank() || self.last_whys.is_some_and(|last| at < last) {
            return false;
        }
        // `Why 1:` and `W1.` start the whys, but `Step 1:` may start any list.
        let is_named = matches!(line.marker, Some(ListMarker::Named(_)))
            && (line.is_numbered_why() || asks_why(line));
        let is_first = matches!(line.marker, Some(ListMarker::Number(1)));
        match self.current() {
            Some(WhysField::Whys | WhysField::Description) => false,
            Some(WhysField::RootNeed) => is_named && self.last_whys.is_none(),
            Some(_) if !self.has_content => false,
            current => {
                let is_table = line.text.starts_with('|') && key(&line.text).contains("why");
                is_named || is_table || asks_why(line) || (is_first && current.is_some())
            }
        }
    }
}
