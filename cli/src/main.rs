//! The `clarigate` command: a host that gives the core a terminal, a clock and a folder.

mod args;
mod commands;
mod conversation;
mod error;
mod escalation;
mod git;
mod input;
mod jsonl;
mod model;
mod output;
mod person;
mod store;
mod underline;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command, Settings};
use error::{Exit, Result};

fn main() -> ExitCode {
    // The hook runs before every prompt, and clap would take a tenth of its time.
    if std::env::args_os().skip(1).eq(["hook"]) {
        return commands::hook::run(&Settings::default()).into();
    }
    let exit = match Cli::try_parse().map(|cli| run(cli.command)) {
        Ok(Ok(exit)) => exit,
        // Whoever closed the pipe has read all that they want.
        Ok(Err(error)) if error.is_closed_output() => Exit::Success,
        Ok(Err(error)) => {
            output::report(&error);
            Exit::Failure
        }
        Err(usage) if usage.use_stderr() => {
            output::say(output::printable(usage.to_string().trim_end()));
            Exit::Usage
        }
        Err(help) => {
            let _ = help.print();
            Exit::Success
        }
    };
    exit.into()
}

fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Ask(args) => commands::ask::run(&args),
        Command::Whys(args) => commands::whys::run(&args),
        Command::Form(args) => commands::form::run(&args),
        Command::List(args) => commands::list::run(&args),
        Command::Resume(args) => commands::resume::run(&args),
        Command::Answer(args) => commands::answer::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Prompt(args) => commands::prompt::run(&args),
        Command::Hook(settings) => Ok(commands::hook::run(&settings)),
        Command::Parse(args) => commands::parse::run(&args),
    }
}
