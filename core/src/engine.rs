//! A checked config with all that is built from it once. Every operation and conversation works on one.

use std::sync::OnceLock;

use crate::assess::Gate;
use crate::brief::{Brief, Subject};
use crate::config::Config;
use crate::error::Result;
use crate::listen::Listener;
use crate::question::{self, Bank, Interview, Silence, Submission};
use crate::redact::Redactor;
use crate::text::Phrases;
use crate::types::{Answers, Assessment, Field, Question, Request, size_of_answers};
use crate::{form, limits, wrapping};

#[derive(Debug)]
pub(crate) struct Engine {
    pub config: Config,
    pub gate: Gate,
    bank: Bank,
    /// Built on first use, since `assess` needs none.
    phrases: OnceLock<Phrases>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::compile(Config::default())
    }
}

impl Engine {
    pub fn new(config: Config) -> Result<Self> {
        let config = config.resolved()?;
        question::check_config(&config)?;
        config.prompts.check()?;
        form::check_config(&config)?;
        Ok(Self::compile(config))
    }

    fn compile(config: Config) -> Self {
        Self {
            gate: Gate::new(&config),
            bank: Bank::new(&config),
            phrases: OnceLock::new(),
            config,
        }
    }

    pub fn listener(&self) -> Listener<'_> {
        Listener::new(self.gate.lexicon(), self.phrases())
    }

    pub fn phrases(&self) -> &Phrases {
        self.phrases.get_or_init(|| Phrases::new(&self.config.phrases))
    }

    pub fn assess(&self, request: &Request) -> Result<Assessment> {
        request.check_size()?;
        Ok(match self.config.redact {
            true => self.assess_redacted(request),
            false => self.gate.assess(request),
        })
    }

    /// Assesses a request without its credentials, so that no finding can quote even a part of one.
    /// The spans still index the caller's text.
    fn assess_redacted(&self, request: &Request) -> Assessment {
        let mut redactor = self.redactor();
        let (title, in_title) = redactor.replace(Field::Title.of(request));
        let (text, in_text) = redactor.replace(&request.text);
        if redactor.count() == 0 {
            return self.gate.assess(request);
        }
        let title = request.title.is_some().then(|| title.into_owned());
        let redacted = Request { title, text: text.into_owned(), ..request.clone() };
        let mut assessment = self.gate.assess(&redacted);
        for finding in &mut assessment.findings {
            let replacements = if finding.field == Field::Title { &in_title } else { &in_text };
            finding.span = replacements.original_span(finding.span);
        }
        assessment
    }

    pub fn questions(&self, request: &Request) -> Result<Vec<Question>> {
        request.check_size()?;
        let request = &self.redactor().request(request.clone());
        let assessment = self.gate.assess(request);
        Ok(match assessment.should_clarify || request.always_ask {
            true => self.choose_questions(request, &assessment, &[]),
            false => Vec::new(),
        })
    }

    pub fn choose_questions(
        &self,
        request: &Request,
        assessment: &Assessment,
        answered: &[&str],
    ) -> Vec<Question> {
        let request = &*wrapping::unwrapped(request);
        let mut questions = self.bank.choose(request, assessment, self.gate.lexicon(), answered);
        for text in request.title.iter().chain([&request.text]) {
            self.listener().rule_out(text, &mut questions.iter_mut().collect::<Vec<_>>());
        }
        questions
    }

    pub fn refine(&self, request: &Request, answers: &Answers) -> Result<Brief> {
        request.check_size()?;
        limits::check_count("answers", answers.len(), limits::ANSWERS)?;
        limits::check("the answers", size_of_answers(answers), limits::TEXT_BYTES)?;
        let mut redactor = self.redactor();
        let request = &redactor.request(request.clone());
        let said = Submission::answers(redactor.answers(answers.clone()));
        let assessment = self.gate.assess(request);
        let mut interview = Interview::default();
        if assessment.should_clarify || request.always_ask {
            let mut questions = self.choose_questions(request, &assessment, &[]);
            // A built-in question's id is understood even when this request would not be asked it.
            let unasked =
                answers.keys().filter(|id| questions.iter().all(|asked| asked.id != **id));
            let unasked: Vec<_> = unasked.filter_map(|id| self.bank.question(id)).collect();
            questions.extend(unasked);
            interview.add(questions);
        }
        interview.take_in_keyed(
            said.map(|said| said.remarks(None)).unwrap_or_default(),
            &self.listener(),
        );
        interview.assume_rest(Silence::Unanswered);
        Ok(Brief::new(
            &Subject::new(request, &assessment),
            &interview,
            None,
            None,
            Vec::from_iter(redactor.warning()),
        ))
    }

    pub fn redactor(&self) -> Redactor {
        Redactor::new(self.config.redact, 0)
    }
}
