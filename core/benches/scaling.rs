//! Prints CPU time and peak memory for each byte of input, at two sizes, for every operation and
//! awkward text. Where time is linear, `growth` is near 1; where it is quadratic, near 8.
//!
//! `cargo bench --bench scaling -- [KIB] [WORD]...` sets the larger size, and picks rows by name.

#[path = "../tests/memory/awkward.rs"]
mod awkward;

use clarigate::limits::{FORM_MESSAGE_BYTES, TEXT_BYTES};
use cpu_time::ThreadTime;

fn main() {
    let arguments = std::env::args().skip(1).filter(|word| !word.starts_with("--"));
    let (sizes, words): (Vec<_>, Vec<_>) =
        arguments.partition(|word| word.parse::<usize>().is_ok());
    let bytes = sizes.first().map_or(TEXT_BYTES, |kib| kib.parse::<usize>().unwrap() << 10);
    let gate = awkward::warm_gate();
    println!(
        "{:<40}{:>6}{:>12}{:>8}{:>8}{:>10}{:>8}",
        "", "KiB", "ns/B at 1/8", "ns/B", "growth", "peak MiB", "peak/B"
    );
    for operation in awkward::OPERATIONS {
        let is_small = ["form message", "form answer"].contains(&operation.0);
        // Room is left for a title or an answer's id, which count too.
        let bytes = if is_small { bytes.min(FORM_MESSAGE_BYTES) } else { bytes } - 16;
        for shape in awkward::SHAPES {
            let name = format!("{}: {}", operation.0, shape.0);
            if !words.is_empty() && !words.iter().any(|word| name.contains(word)) {
                continue;
            }
            let [(small, ..), (large, peak, input)] = [bytes / 8, bytes].map(|bytes| {
                let input = operation.input(&shape.text(bytes));
                let start = ThreadTime::now();
                let peak =
                    allocation_counter::measure(|| _ = operation.call(&gate, &input)).bytes_max;
                (start.elapsed().as_nanos() as f64 / bytes as f64, peak as f64, input.len() as f64)
            });
            let (kib, growth, mib, share) =
                (bytes.div_ceil(1024), large / small, peak / f64::from(1 << 20), peak / input);
            println!(
                "{name:<40}{kib:>6}{small:>12.1}{large:>8.1}{growth:>8.1}{mib:>10.1}{share:>8.1}"
            );
        }
    }
}
