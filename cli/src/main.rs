//! The `clarigate` program. The command is a library, so that the Python wheel can run it too.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    clarigate_cli::run(env::args_os().skip(1).collect()).into()
}
