//! The command, run as a user runs it.

mod ask;
mod check;
mod escalation;
mod files;
mod form;
mod git;
mod github;
mod hook;
mod init;
mod listening;
mod mcp;
#[cfg(unix)]
mod model;
mod parse;
mod races;
mod saving;
mod terminal;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const VAGUE: &str = "make it faster";
const CLEAR: &str = "Rename getUser to fetchUser in src/api/users.ts";

/// A working folder with its own state.
struct Home(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_clarigate"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env("CLARIGATE_STATE_DIR", self.path("state"))
            .env("NO_PROXY", "127.0.0.1")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn spawn(&self, args: &[&str]) -> Child {
        self.command(args).spawn().unwrap()
    }

    fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.spawn(args);
        // The command may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        Run::of(child)
    }

    /// Leaves a conversation waiting after these answers, and gives its id.
    fn start(&self, answers: &str) -> String {
        let run = self.run(&["ask", VAGUE, "--json"], answers);
        assert_eq!(run.code, 3, "{}", run.err);
        run.json()["id"].as_str().unwrap().to_owned()
    }

    fn waiting(&self) -> Vec<Value> {
        serde_json::from_value(self.run(&["list", "--json"], "").json()).unwrap()
    }
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    fn assert_fails(&self, code: i32, cause: &str) {
        assert!(self.err.contains(cause), "{}", self.err);
        assert_eq!((self.code, self.out.as_str()), (code, ""));
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_usage_error_does_not_exit_2() {
    let home = Home::new();
    home.run(&[], "").assert_fails(64, "Usage: clarigate");
    home.run(&["check", "--loud"], "").assert_fails(64, "--loud");
    home.run(&["check", "--threshold", "high"], "").assert_fails(64, "high");
    assert_eq!(home.run(&["--help"], "").code, 0);
}
