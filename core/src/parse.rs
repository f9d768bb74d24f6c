//! Artifacts for hosts: read from a reply, with a prompt that asks for a better one, and written out.

use serde::Serialize;
use serde_json::Value;

use crate::artifact::{Artifact, Found, Parsed, Read, Reply, reader};
use crate::config::Config;
use crate::error::{Error, ErrorKind, Result};
use crate::prompt::{self, PromptInput};
use crate::schema::Schema;
use crate::types::{Problem, ProblemCode};
use crate::{limits, yaml};

pub(crate) fn read<T>(
    config: &Config,
    artifact: Artifact,
    reply: &Reply,
    read: fn(&Reply) -> Read<T>,
) -> Result<Parsed<T>> {
    let retry = |input: &_, problems: &_| {
        prompt::retry_for(config, artifact, input, &reply.reply, problems)
    };
    with_retry(reply, read, retry)
}

pub(crate) fn record(config: &Config, schema: &Schema, reply: &Reply) -> Result<Parsed<Value>> {
    let retry = |input: &_, problems: &_| {
        prompt::retry_for_record(config, schema, input, &reply.reply, problems)
    };
    with_retry(reply, |reply| reply.read_with(|reply| reader::read(schema, reply)), retry)
}

fn with_retry<T>(
    reply: &Reply,
    read: impl Fn(&Reply) -> Read<T>,
    retry: impl Fn(&PromptInput, &[Problem]) -> String,
) -> Result<Parsed<T>> {
    let request = reply.request.as_deref().unwrap_or_default();
    limits::check("the reply", reply.reply.len(), limits::TEXT_BYTES)?;
    limits::check("the request", request.len(), limits::TEXT_BYTES)?;
    limits::check("the request's id", limits::size_of(&reply.request_id), limits::ID_BYTES)?;
    let retry = |problems: &[Problem]| {
        let input = PromptInput {
            request_id: reply.request_id.clone(),
            declared_type: reply.declared_type,
            ..request.into()
        };
        retry(&input, problems)
    };
    Ok(match read(reply) {
        Ok(Found { value, repairs, warnings }) => {
            let shallow = warnings.iter().any(|it| it.code == ProblemCode::TooFewWhys);
            let retry_prompt = shallow.then(|| retry(&warnings));
            Parsed::Ok { value, repairs, warnings, retry_prompt }
        }
        Err(problems) => Parsed::Failed { retry_prompt: retry(&problems), problems },
    })
}

/// Writes a record, or any other data, as YAML that means the same in YAML 1.1 and 1.2.
///
/// ```
/// let yaml = clarigate::to_yaml(&serde_json::json!({"country": "no"}))?;
/// assert_eq!(yaml.trim_end(), r#"country: "no""#);
/// # Ok::<(), clarigate::Error>(())
/// ```
pub fn to_yaml(value: &impl Serialize) -> Result<String> {
    serde_json::to_value(value)
        .map(|value| yaml::write(&value))
        .map_err(|error| Error::new(ErrorKind::InvalidArgument, error.to_string()))
}
