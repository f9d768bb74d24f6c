//! Trains Clarigate's models. The same files give the same bytes.

mod answers;
mod fit;
mod folds;
mod gate;
mod listener;
mod ranking;
mod reports;
mod rows;

use clap::Parser;

/// Trains one of Clarigate's models.
#[derive(Parser)]
enum Command {
    /// Trains the gate from labelled requests.
    Gate(gate::Arguments),
    /// Trains the listener from labelled replies.
    Listener(listener::Arguments),
    /// Trains the model that tells which question an answer is meant for.
    Ranking(ranking::Arguments),
    /// Trains the model that tells which parts a bug report lacks.
    Reports(reports::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Gate(arguments) => gate::train(arguments),
        Command::Listener(arguments) => listener::train(arguments),
        Command::Ranking(arguments) => ranking::train(arguments),
        Command::Reports(arguments) => reports::train(arguments),
    }
}
