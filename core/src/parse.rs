//! Artifacts for hosts: read from a reply, with a prompt that asks for a better one, and written out.

use serde::Serialize;

use crate::artifact::{Found, Read, clarified, intake, outcome, whys};
use crate::redact::Redactor;
use crate::*;

impl Clarigate {
    /// Reads an intake record from a model's reply.
    pub fn parse_intake(&self, reply: &Reply) -> Result<Parsed<Intake>> {
        self.parse(Artifact::Intake, reply, intake::read)
    }

    /// Reads clarified requirements from a model's reply.
    pub fn parse_clarified(&self, reply: &Reply) -> Result<Parsed<Clarified>> {
        self.parse(Artifact::Clarify, reply, clarified::read)
    }

    /// Reads a 5 Whys analysis. One with too few whys comes with a warning and a retry prompt.
    pub fn parse_whys(&self, reply: &Reply) -> Result<Parsed<Whys>> {
        self.parse(Artifact::Whys, reply, whys::read)
    }

    /// Reads an exploring agent's verdict from its reply.
    pub fn parse_outcome(&self, reply: &Reply) -> Result<Parsed<AgentOutcome>> {
        self.parse(Artifact::Outcome, reply, outcome::read)
    }

    /// How many distinct, real whys a reply holds.
    pub fn count_whys(&self, reply: &str) -> Result<usize> {
        limits::check("the reply", reply.len(), limits::TEXT_BYTES)?;
        Ok(whys::read(&reply.into()).map_or(0, |found| found.value.whys.len()))
    }

    /// A 5 Whys analysis and its request as a Markdown backlog item.
    pub fn backlog_item(&self, whys: &Whys, request: &str) -> Result<String> {
        limits::check("the request", request.len(), limits::TEXT_BYTES)?;
        let mut redactor = Redactor::new(self.config.redact, 0);
        let request = redactor.text(request.to_owned());
        let mut whys = whys.clone();
        let Whys { title, classification_reason, whys: chain, root_need, description, .. } =
            &mut whys;
        let links = chain.iter_mut().flat_map(|why| [&mut why.question, &mut why.answer]);
        let texts = Vec::from_iter(
            [title, classification_reason, root_need, description].into_iter().chain(links),
        );
        let size = limits::size_of(texts.iter().filter_map(|text| text.as_ref()));
        limits::check("the analysis", size, limits::TEXT_BYTES)?;
        for text in texts {
            *text = text.take().map(|text| redactor.text(text));
        }
        Ok(render::backlog_item(&whys, &request))
    }

    fn parse<T>(
        &self,
        artifact: Artifact,
        reply: &Reply,
        read: fn(&Reply) -> Read<T>,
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
            self.retry_prompt_for(artifact, &input, &reply.reply, problems)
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
}

/// An artifact, or any other data, as YAML that reads back the same in YAML 1.1 and 1.2.
pub fn to_yaml(value: &impl Serialize) -> Result<String> {
    serde_json::to_value(value)
        .map(|value| yaml::write(&value))
        .map_err(|error| Error::new(ErrorKind::InvalidArgument, error.to_string()))
}
