//! `clarigate parse`: a model's reply as an artifact, or as what is wrong with it.

use std::path::Path;

use clarigate::{Artifact, Clarigate, Classification, Parsed, Reply, Schema, StopReason};
use serde::{Deserialize, Serialize};

use crate::args::{Asked, Parse};
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::jsonl;
use crate::output::{self, DIM};

/// A line of `--jsonl`. Logs of model calls have more fields, and nulls.
#[derive(Deserialize)]
struct Line {
    reply: Option<String>,
    request: Option<String>,
    request_id: Option<String>,
    stop: Option<String>,
    strict: Option<bool>,
    declared_type: Option<Classification>,
}

pub fn run(args: &Parse) -> Result<Exit> {
    if let Some(schema) = schema(args.artifact, args.schema.as_deref())? {
        return run_with(args, |gate, reply| gate.parse_record(&schema, reply));
    }
    match args.artifact {
        Asked::BuiltIn(Artifact::Intake) => run_with(args, Clarigate::parse_intake),
        Asked::BuiltIn(Artifact::Clarify) => run_with(args, Clarigate::parse_clarified),
        Asked::BuiltIn(Artifact::Whys) => run_with(args, Clarigate::parse_whys),
        Asked::BuiltIn(Artifact::Outcome) => run_with(args, Clarigate::parse_outcome),
        other => {
            Err(Error::new("invalid_argument", format_args!("can't parse `{}`", other.as_str())))
        }
    }
}

/// The schema of a `record`. A built-in artifact has its own, and takes none.
pub fn schema(asked: Asked, file: Option<&Path>) -> Result<Option<Schema>> {
    let Some(file) = file else { return Ok(None) };
    if let Asked::BuiltIn(artifact) = asked {
        return Err(Error::new(
            "invalid_argument",
            format_args!("a schema is for `record`, not for `{artifact}`"),
        ));
    }
    let schema = Schema::from_text(&Input::open(file)?.whole_text()?);
    schema.map(Some).map_err(|error| Error::from(error).at(file.display()))
}

fn run_with<T: Serialize>(
    args: &Parse,
    read: impl Fn(&Clarigate, &Reply) -> clarigate::Result<Parsed<T>>,
) -> Result<Exit> {
    let gate = Clarigate::new(args.config.read()?)?;
    let input = Input::open(&args.file)?;
    if args.jsonl {
        jsonl::each(input, |line: Line| Ok(read(&gate, &line.into_reply(args)?)?))?;
        return Ok(Exit::Success);
    }
    let parsed = read(&gate, &args.with_text(input.whole_text()?))?;
    if args.json {
        output::json(&parsed)?;
    } else {
        show(&parsed, args.yaml)?;
    }
    Ok(if parsed.value().is_some() { Exit::Success } else { Exit::Stopped })
}

impl Line {
    /// The flags supply what the line leaves out.
    fn into_reply(self, args: &Parse) -> Result<Reply> {
        let stop = self.stop.as_deref().map(StopReason::from_name);
        // A provider gives no text with a refusal or a tool call.
        if self.reply.is_none() && matches!(stop, None | Some(StopReason::Complete)) {
            return Err(Error::new("invalid_argument", "`reply` is missing or null"));
        }
        let mut reply = args.with_text(self.reply.unwrap_or_default());
        reply.request = self.request.or(reply.request);
        reply.request_id = self.request_id.or(reply.request_id);
        reply.stop = stop.or(reply.stop);
        reply.strict = self.strict.unwrap_or(reply.strict);
        reply.declared_type = self.declared_type.or(reply.declared_type);
        Ok(reply)
    }
}

fn show<T: Serialize>(parsed: &Parsed<T>, without_repairs: bool) -> Result<()> {
    if let Parsed::Failed { problems, .. } = parsed {
        problems.iter().for_each(|problem| output::report(&Error::new("bad_reply", problem)));
    }
    if let Parsed::Ok { value, repairs, warnings, .. } = parsed {
        for repair in repairs.iter().filter(|_| !without_repairs) {
            let repair = output::one_line(&repair.to_string());
            output::say(format_args!("{DIM}repaired:{DIM:#} {repair}"));
        }
        warnings.iter().for_each(|warning| output::warn(&warning.to_string()));
        // The YAML has an escape for every control character.
        let yaml = clarigate::to_yaml(value)?;
        output::print(yaml.strip_suffix('\n').unwrap_or(&yaml))?;
    }
    Ok(())
}
