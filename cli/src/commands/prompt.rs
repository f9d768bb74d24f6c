//! `clarigate prompt`: what to send to a model, so that `clarigate parse` can read its reply.

use std::path::Path;

use clarigate::{Clarigate, Intake, Parsed, PromptAnswer, PromptInput, Reply};

use super::parse;
use crate::args::{Asked, Prompt};
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::output;

pub fn run(args: &Prompt) -> Result<Exit> {
    let gate = Clarigate::new(args.config.read()?)?;
    let schema = parse::schema(args.artifact, args.schema_file.as_deref())?;
    let prompt_for = |input: &PromptInput| match (args.artifact, &schema) {
        (Asked::BuiltIn(artifact), _) => Ok(gate.prompt(artifact, input)?),
        (Asked::Record, Some(schema)) => Ok(gate.prompt_record(schema, input)?),
        (Asked::Record, None) => {
            Err(Error::new("invalid_argument", "`record` needs --schema-file"))
        }
    };
    if args.schema {
        output::json(&prompt_for(&PromptInput::default())?.schema)?;
        return Ok(Exit::Success);
    }
    let prompt = prompt_for(&input(args, &gate)?)?;
    match args.json {
        true => output::json(&prompt)?,
        false => output::print(output::printable(&prompt.text))?,
    }
    Ok(Exit::Success)
}

fn input(args: &Prompt, gate: &Clarigate) -> Result<PromptInput> {
    let text_of = |path: &Path| Input::open(path)?.text();
    let mut input = PromptInput::default();
    input.request = match args.text.is_empty() {
        true => text_of(&args.file)?,
        false => args.text.join(" "),
    };
    input.request_id.clone_from(&args.request_id);
    input.declared_type = args.declared_type;
    input.context = args.context.as_deref().map(text_of).transpose()?;
    input.intake = args.intake.as_deref().map(|path| intake(path, args, gate)).transpose()?;
    let pairs = args.answers.as_chunks().0.iter();
    input.answers = pairs.map(|[question, answer]| PromptAnswer::new(question, answer)).collect();
    input.guidance.clone_from(&args.guidance);
    input.existing_questions.clone_from(&args.existing_questions);
    Ok(input)
}

fn intake(path: &Path, args: &Prompt, gate: &Clarigate) -> Result<Intake> {
    let mut reply = Reply::from(Input::open(path)?.whole_text()?.as_str());
    reply.request_id.clone_from(&args.request_id);
    let problems = match gate.parse_intake(&reply)? {
        Parsed::Ok { value, .. } => return Ok(value),
        Parsed::Failed { problems, .. } => problems,
        _ => Vec::new(),
    };
    let causes: Vec<String> = problems.iter().map(ToString::to_string).collect();
    Err(Error::new("invalid_argument", causes.join("; ")).at(path.display()))
}
