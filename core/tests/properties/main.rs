//! The fuzz targets' properties, on their seeds and on mutations that are the same in every run.

mod targets;

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use fastrand::Rng;
use targets::Target;

/// Inputs that once broke a property, by target and by what went wrong.
type Found = BTreeMap<String, BTreeMap<String, String>>;

fn holds(target: &Target, mutations: usize) {
    let mut found: Found = serde_json::from_str(include_str!("found.json")).unwrap();
    let mut seeds = (target.seeds)();
    assert!(seeds.len() >= 30, "only {} seeds", seeds.len());
    seeds.extend(found.remove(target.name).unwrap().into_values());
    let mut rng = Rng::with_seed(1);
    let mutants: Vec<_> = (0..mutations)
        .map(|_| target.mutate(rng.choice(&seeds).unwrap(), &seeds, &mut rng))
        .collect();
    let broken: Vec<_> = seeds
        .iter()
        .chain(&mutants)
        .filter(|input| catch_unwind(|| (target.check)(input)).is_err())
        .collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn replies() {
    holds(&targets::REPLY, 600);
}

#[test]
fn analyses() {
    holds(&targets::WHYS, 1000);
}

#[test]
fn requests() {
    holds(&targets::ASSESS, 300);
}

#[test]
fn form_messages() {
    holds(&targets::FORM, 150);
}

#[test]
fn states() {
    holds(&targets::STATE, 400);
}

#[test]
fn records_of_any_schema() {
    holds(&targets::RECORD, 400);
}

#[test]
fn projects() {
    holds(&targets::PROJECT, 400);
}

#[test]
fn replies_from_people() {
    holds(&targets::MESSAGE, 150);
}

#[test]
fn hook_prompts() {
    holds(&targets::HOOK, 150);
}
