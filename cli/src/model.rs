//! A model as a program: the prompt goes to its standard input, and the reply is its output.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use clarigate::{AgentProfile, limits};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// Holds the effect's id, and tells a hook inside the program that the prompt is Clarigate's own.
pub const CALL_VARIABLE: &str = "CLARIGATE_MODEL_CALL";
const AGENT_VARIABLE: &str = "CLARIGATE_AGENT";
const POLL: Duration = Duration::from_millis(20);
const COMPLAINT_LINES: usize = 10;

/// Shared with the Ctrl-C handler, since the terminal's signal doesn't reach the program.
static RUNNING: Mutex<Option<RunningProgram>> = Mutex::new(None);

struct RunningProgram {
    child: Box<dyn ChildWrapper>,
    _spinner: ProgressBar,
}

#[derive(Clone)]
pub struct Model {
    line: String,
    program: String,
    arguments: Vec<String>,
    hidden_variable: Option<&'static str>,
}

pub struct Call<'a> {
    pub id: &'a str,
    pub prompt: &'a str,
    pub agent: Option<&'a AgentProfile>,
    pub repository: Option<&'a str>,
    /// What the spinner says.
    pub activity: &'static str,
    pub time_left: Duration,
}

pub enum Failure {
    TimedOut,
    /// Another attempt would fail in the same way.
    Lasting(String),
    Other(String),
}

impl FromStr for Model {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = shell_words::split(line).map_err(|error| error.to_string())?.into_iter();
        let program = words.next().ok_or("it names no program")?;
        Ok(Self {
            line: line.to_owned(),
            program,
            arguments: words.collect(),
            hidden_variable: None,
        })
    }
}

impl Model {
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The same program, run without one of our environment's variables.
    pub fn without_variable(self, name: &'static str) -> Self {
        Self { hidden_variable: Some(name), ..self }
    }

    pub fn call(&self, call: &Call) -> Result<String, Failure> {
        let program = &self.program;
        let output = self.run(call);
        stop();
        let (status, reply, complaint) = output.map_err(|error| match error.kind() {
            io::ErrorKind::TimedOut => Failure::TimedOut,
            _ => Failure::Lasting(format!("can't run `{program}`: {error}")),
        })?;
        if reply.len() > limits::TEXT_BYTES {
            let limit = limits::TEXT_BYTES;
            return Err(Failure::Lasting(format!("`{program}` printed over {limit} bytes")));
        }
        if !status.success() {
            // Some programs, `claude -p` among them, print their errors as output.
            let complaint = last_lines(&complaint).or_else(|| last_lines(&reply));
            let complaint = complaint.as_deref().unwrap_or("it printed nothing");
            return Err(Failure::Other(format!("`{program}` failed ({status}): {complaint}")));
        }
        String::from_utf8(reply)
            .map_err(|_| Failure::Other(format!("the output of `{program}` is not UTF-8")))
    }

    /// The program's status, output and standard error.
    fn run(&self, call: &Call) -> io::Result<(ExitStatus, Vec<u8>, Vec<u8>)> {
        let started = Instant::now();
        let time_left = || call.time_left.saturating_sub(started.elapsed());

        let mut slot = running();
        let mut child = self.command(call)?.spawn()?;
        let system = call.agent.and_then(|agent| agent.system_prompt.as_deref());
        let prompt = system.into_iter().chain([call.prompt]).collect::<Vec<_>>().join("\n\n");
        // Each pipe has a thread, so that a full one holds up neither the others nor the timeout.
        let stdin = child.stdin().take();
        thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(prompt.as_bytes())));
        let (reply, complaint) = (collect(child.stdout().take()), collect(child.stderr().take()));
        *slot = Some(RunningProgram { child, _spinner: spinner(call.activity) });
        drop(slot);

        let status = loop {
            let status = running().as_mut().ok_or(io::ErrorKind::Interrupted)?.child.try_wait()?;
            match status {
                Some(status) => break status,
                None if time_left().is_zero() => return Err(io::ErrorKind::TimedOut.into()),
                None => thread::sleep(POLL),
            }
        };
        // Whatever it left running would hold the pipes open.
        stop();
        let [reply, complaint] = [reply, complaint]
            .map(|pipe| pipe.recv_timeout(time_left()).map_err(|_| io::ErrorKind::TimedOut));
        Ok((status, reply??, complaint??))
    }

    fn command(&self, call: &Call) -> io::Result<CommandWrap> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env(CALL_VARIABLE, call.id);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(name) = self.hidden_variable {
            command.env_remove(name);
        }
        if let Some(agent) = call.agent {
            command.env(AGENT_VARIABLE, serde_json::to_string(agent)?);
        }
        if let Some(repository) = call.repository {
            command.current_dir(repository);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(command)
    }
}

/// Kills the running program with all that it started, and clears the spinner.
pub fn stop() {
    if let Some(mut running) = running().take() {
        // This fails only when none of them is left.
        let _ = running.child.kill();
    }
}

fn running() -> MutexGuard<'static, Option<RunningProgram>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a pipe to its end, and keeps one byte more than a reply may have.
fn collect(pipe: Option<impl Read + Send + 'static>) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    let read = move || {
        let mut kept = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.by_ref().take(limits::TEXT_BYTES as u64 + 1).read_to_end(&mut kept)?;
            io::copy(&mut pipe, &mut io::sink())?;
        }
        Ok(kept)
    };
    thread::spawn(move || sender.send(read()));
    receiver
}

fn last_lines(output: &[u8]) -> Option<String> {
    let output = String::from_utf8_lossy(output);
    let mut lines: Vec<_> = output.trim().lines().rev().take(COMPLAINT_LINES).collect();
    lines.reverse();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// It draws on standard error, and only if that is a terminal.
fn spinner(activity: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {elapsed:.dim}");
    let spinner = ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        .with_message(activity)
        .with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}
