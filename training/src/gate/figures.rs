//! The figures of docs/accuracy.md, from requests and what the gate said of them.

use std::collections::{BTreeMap, BTreeSet};

use clarigate::{Assessment, Kind, Verdict};

use super::data::Example;

pub type Judged<'a> = (&'a Example, Assessment);

/// A paragraph for each set. A figure that the set has no labels for is left out.
pub fn by_set(judged: &[Judged]) -> String {
    let mut sets = BTreeMap::<&str, Vec<&Judged>>::new();
    judged.iter().for_each(|pair| sets.entry(&pair.0.set).or_default().push(pair));
    sets.into_iter().map(|(name, set)| format!("{name}\n{}", figures(&set))).collect()
}

fn figures(set: &[&Judged]) -> String {
    let those = |test: &dyn Fn(&Judged) -> bool| -> Vec<&Judged> {
        set.iter().copied().filter(|pair| test(pair)).collect()
    };
    let vague = those(&|(it, _)| it.vague == Some(true));
    let clear = those(&|(it, _)| it.vague == Some(false));
    let stopped = |(_, said): &Judged| said.should_clarify;
    let called_clear = |(_, said): &Judged| said.verdict == Verdict::Clear;

    let mut lines = vec![ranking(&vague, &clear), share("vague caught", &vague, stopped)];
    for origin in clear.iter().map(|(it, _)| &it.origin).collect::<BTreeSet<_>>() {
        let clear = those(&|(it, _)| it.vague == Some(false) && it.origin == *origin);
        lines.push(share(&format!("false alarms, {origin}"), &clear, stopped));
    }
    let of_kind = |kind| those(&|(it, _)| it.kind == Some(kind) && it.vague.is_none());
    let changes = those(&|(it, _)| it.kind.is_some_and(|kind| kind < Kind::Unclear));
    let caught =
        those(&|(it, said)| it.vague == Some(true) && said.should_clarify && !it.gaps.is_empty());
    lines.extend([
        share("questions stopped", &of_kind(Kind::Question), stopped),
        share("operations and small talk stopped", &of_kind(Kind::Other), stopped),
        share("clear called clear", &clear, called_clear),
        share("vague called clear", &vague, called_clear),
        share("first gap right", &caught, |(it, said)| {
            said.gaps.first().is_some_and(|gap| it.gaps.contains(gap))
        }),
        share("kind right", &changes, |(it, said)| it.kind == Some(said.kind)),
    ]);
    lines.into_iter().flatten().map(|line| format!("  {line}\n")).collect()
}

fn share(name: &str, rows: &[&Judged], test: impl Fn(&Judged) -> bool) -> Option<String> {
    let share = rows.iter().filter(|pair| test(pair)).count() as f64 / rows.len() as f64;
    (!rows.is_empty()).then(|| format!("{name}: {share:.3} of {}", rows.len()))
}

/// The AUROC is the chance that a vague request scores above a clear one.
fn ranking(vague: &[&Judged], clear: &[&Judged]) -> Option<String> {
    let area = |score: fn(&Judged) -> f64| {
        let clear: Vec<_> = clear.iter().map(|pair| score(pair)).collect();
        let halves = |score: f64| -> usize {
            clear.iter().map(|&it| usize::from(score > it) + usize::from(score >= it)).sum()
        };
        let wins: usize = vague.iter().map(|pair| halves(score(pair))).sum();
        wins as f64 / (2 * vague.len() * clear.len()) as f64
    };
    let by_score = area(|(_, said)| said.score);
    let by_length = area(|(it, _)| -(it.request.text.split_whitespace().count() as f64));
    by_score.is_finite().then(|| format!("AUROC: {by_score:.3}, by word count {by_length:.3}"))
}
