//! Splits examples for cross-validation, so that no author is both learned from and measured on.

use std::collections::BTreeMap;

pub const FOLDS: usize = 4;

/// Deals authors into folds of about the same size, the most prolific first.
pub fn deal<'a>(authors: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, usize> {
    let mut rows = BTreeMap::<&str, usize>::new();
    authors.for_each(|author| *rows.entry(author).or_default() += 1);
    let mut authors: Vec<_> = rows.into_iter().collect();
    authors.sort_by_key(|(_, rows)| std::cmp::Reverse(*rows));
    let mut sizes = [0; FOLDS];
    let deal = |(author, rows)| {
        let smallest = (0..FOLDS).min_by_key(|fold| sizes[*fold]).unwrap_or(0);
        sizes[smallest] += rows;
        (author, smallest)
    };
    authors.into_iter().map(deal).collect()
}
