//! Joins libFuzzer to the properties in `core/tests/properties`. Run it with `./dev fuzz`.

#[path = "../../core/tests/properties/targets/mod.rs"]
pub mod targets;

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use fastrand::Rng;
use targets::Target;

static SEEDS: OnceLock<Vec<String>> = OnceLock::new();

/// Declares the entry points for one of the [`targets`].
#[macro_export]
macro_rules! fuzz {
    ($target:ident) => {
        use $crate::targets::$target as TARGET;

        libfuzzer_sys::fuzz_target!(init: $crate::seed(&TARGET), |data: &[u8]| {
            (TARGET.check)(&String::from_utf8_lossy(data));
        });

        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(&TARGET, data, size, most, seed)
        });
    };
}

/// Writes the seeds into the corpus, which libFuzzer reads next.
pub fn seed(target: &Target) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target.name);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in SEEDS.get_or_init(target.seeds).iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// Half of the mutations are libFuzzer's own.
pub fn mutate(target: &Target, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    if rng.bool() {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let input = String::from_utf8_lossy(&data[..size]);
    let output = target.mutate(&input, SEEDS.get_or_init(target.seeds), &mut rng);
    let size = output.len().min(most);
    data[..size].copy_from_slice(&output.as_bytes()[..size]);
    size
}
