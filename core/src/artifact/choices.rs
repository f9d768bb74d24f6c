//! The options that a model offers with a question.

use crate::types::Choice;

/// Turns "(Recommended)" at the end of a label into the option's flag.
pub(super) fn take_mark(option: &mut Choice) {
    let marks = ["(Recommended)", "(recommended)"];
    while let Some(rest) = marks.iter().find_map(|mark| option.label.strip_suffix(mark)) {
        option.label.truncate(rest.trim_end().len());
        option.recommended = true;
    }
}
