//! The `clarigate` command: a host that gives the core a terminal, a clock and a folder.

mod agent_settings;
mod args;
mod commands;
mod conversation;
mod error;
mod escalation;
mod git;
mod github;
mod http;
mod input;
mod jsonl;
mod mcp;
mod model;
mod output;
mod person;
mod store;
mod underline;

use std::ffi::OsString;
use std::io::{self, Write};
use std::iter;

use clap::Parser;

use args::{Cli, Command, Settings};
use error::{Exit, Result};

/// Runs the command with the arguments that follow its name, and gives its exit code.
///
/// This is for the program and the Python wheel, and is no stable API. It acts as the whole process:
/// it uses the standard streams, and may handle Ctrl-C by exiting.
#[doc(hidden)]
pub fn run(args: Vec<OsString>) -> u8 {
    let exit = parse_and_run(args);
    // Rust flushes when its own `main` returns, and under Python there is none.
    let _ = io::stdout().flush();
    exit as u8
}

fn parse_and_run(args: Vec<OsString>) -> Exit {
    // The hook runs before every prompt, and clap would take a tenth of its time.
    if args == ["hook"] {
        return commands::hook::run(&Settings::default());
    }
    match Cli::try_parse_from(iter::once("clarigate".into()).chain(args))
        .map(|cli| dispatch(cli.command))
    {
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
    }
}

fn dispatch(command: Command) -> Result<Exit> {
    match command {
        Command::Ask(args) => commands::ask::run(&args),
        Command::Whys(args) => commands::whys::run(&args),
        Command::Form(args) => commands::form::run(&args),
        Command::List(args) => commands::list::run(&args),
        Command::Resume(args) => commands::resume::run(&args),
        Command::Answer(args) => commands::answer::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Github(args) => commands::github::run(&args),
        Command::Project(args) => commands::project::run(&args),
        Command::Prompt(args) => commands::prompt::run(&args),
        Command::Hook(settings) => Ok(commands::hook::run(&settings)),
        Command::Mcp(args) => commands::mcp::run(&args),
        Command::Init(args) => commands::init::run(&args),
        Command::Parse(args) => commands::parse::run(&args),
    }
}
