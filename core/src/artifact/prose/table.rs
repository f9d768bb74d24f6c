//! The rows of a Markdown table.

use super::line::{MarkdownLine, plain};

/// Whether the line is the one under a table's header.
pub fn is_rule(line: &MarkdownLine) -> bool {
    line.text.contains('|')
        && line.text.contains('-')
        && line.text.chars().all(|c| "|-: ".contains(c))
}

/// The text of each cell in a row.
pub fn cells(row: &str) -> Vec<String> {
    let row = row.replace("\\|", "\0");
    let row = row.strip_prefix('|').unwrap_or(&row);
    let cells = row.strip_suffix('|').unwrap_or(row).split('|');
    cells.map(|cell| plain(&cell.replace('\0', "|"))).collect()
}
