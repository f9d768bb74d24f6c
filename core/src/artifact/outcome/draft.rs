//! All that a reply says about the outcome, and the rules that settle on one.

use super::asked::{self, Asked, identity};
use super::marker::{Marker, is_denied, markers};
use super::{AgentAssessment, AgentOutcome, AgentVerdict, listed, structured};
use crate::artifact::prose::{self, Line, is_cut_off, is_placeholder, is_slot, note};
use crate::artifact::{Found, Read};
use crate::{Problem, ProblemCode};

#[derive(Default)]
pub(super) struct Draft {
    pub repairs: Vec<Problem>,
    warnings: Vec<Problem>,
    verdicts: Vec<AgentVerdict>,
    pub reason: Option<String>,
    pub assessment: Option<AgentAssessment>,
    pub lists: Vec<Vec<Asked>>,
}

impl Draft {
    /// `may_be_cut` says that the host didn't report how the reply ended.
    pub fn read(&mut self, text: &str, may_be_cut: bool) -> Result<(), Problem> {
        let mut lines = prose::lines(text)?;
        let markers = markers(&lines);
        // A marker that is taken back, as in "QUESTIONS_FOR_USER: none", is no part of a reason.
        lines.iter_mut().filter(|line| is_denied(line)).for_each(|line| *line = Line::default());
        if let Some(last) = lines.iter().rposition(|line| !line.is_blank())
            && last > 1 && lines[last].is_sign_off()
            && (lines[last - 1].is_blank() || lines[last - 1].fence().is_some())
            // "Would you like me to …?" may also be one of the questions.
            && (lines[..last].iter().any(|line| line.marker.is_some() || prose::is_rule(line))
                || !lines[last].text.contains('?')
                || markers.iter().all(|it| it.verdict == AgentVerdict::SkipClarification))
        {
            lines[last] = Line::default();
            self.repair(ProblemCode::StrayText, "", "the reply ends with an offer of help");
        }
        let mut unmarked: Vec<&str> = text.split('\n').collect();
        for marker in &markers {
            lines[marker.at] = Line::new(&marker.rest);
            // A marker that is a record's `type` stays in that record.
            if !unmarked[marker.at].trim_start_matches([' ', '"', '\'']).starts_with("type") {
                unmarked[marker.at] = &marker.rest;
            }
        }
        let unmarked = unmarked.join("\n");
        let has_record =
            structured::has_record(&unmarked) && structured::read(&unmarked, may_be_cut, self)?;
        let has_list = self.lists.iter().any(|list| !list.is_empty());
        let ends = markers.iter().skip(1).map(|next| next.at).chain([lines.len()]);
        for (marker, end) in markers.iter().zip(ends) {
            if has_record && (has_list || marker.verdict == AgentVerdict::SkipClarification) {
                self.decide(
                    marker.verdict,
                    marker.is_exact || self.verdicts.contains(&marker.verdict),
                );
            } else {
                let may_be_cut = may_be_cut && end == lines.len();
                self.read_block(marker, &mut lines[marker.at..end], may_be_cut)?;
            }
        }
        let lead = &mut lines[..markers.first().map_or(0, |first| first.at)];
        if !has_record {
            listed::take_fields(lead, self);
            if !lead.iter().all(Line::is_blank) {
                self.repair(ProblemCode::StrayText, "", "other text stands before the verdict");
            }
        }
        Ok(())
    }

    /// Reads the text from one marker up to the next.
    fn read_block(
        &mut self,
        marker: &Marker,
        lines: &mut [Line],
        may_be_cut: bool,
    ) -> Result<(), Problem> {
        let is_skip = marker.verdict == AgentVerdict::SkipClarification;
        let last_line = lines.iter().rfind(|line| !line.is_blank()).map(|line| line.text.clone());
        let mut block = Self::default();
        listed::take_fields(lines, &mut block);
        let mut list = listed::questions(lines, may_be_cut && !is_skip)?;
        let mut reason = block.reason.or_else(|| listed::opening(lines).filter(|_| is_skip));

        let is_echo = match is_skip {
            true => reason.as_deref().is_some_and(is_slot),
            false => !list.is_empty() && list.iter().all(|it| is_slot(&it.text)),
        };
        if is_echo {
            self.repair(ProblemCode::Placeholder, "", "the format is echoed");
            return Ok(());
        }
        // A skip may list what the agent found, but not what it still wants to know.
        list.retain(|it| !is_skip || it.text.ends_with('?'));
        let ends_reply = |text: &str| {
            may_be_cut
                && last_line.is_some_and(|last| last.ends_with(text) || text.ends_with(&last))
        };
        if reason.take_if(|text| is_cut_off(text, false) && ends_reply(text)).is_some() {
            self.lose(ProblemCode::Truncated, "reason", "it is cut off");
        }
        self.decide(marker.verdict, marker.is_exact);
        self.reason = self.reason.take().or(reason);
        self.assessment = self.assessment.take().or(block.assessment);
        self.lists.push(list);
        Ok(())
    }

    pub fn decide(&mut self, verdict: AgentVerdict, is_exact: bool) {
        if !is_exact {
            self.repair(ProblemCode::Spelling, "type", "the verdict is written another way");
        }
        if !self.verdicts.contains(&verdict) {
            self.verdicts.push(verdict);
        }
    }

    pub fn repair(&mut self, code: ProblemCode, path: &str, message: &str) {
        note(&mut self.repairs, code, path, message);
    }

    /// A value that is dropped is both a repair and a reason for doubt.
    pub fn lose(&mut self, code: ProblemCode, path: &str, message: &str) {
        self.repair(code, path, message);
        note(&mut self.warnings, code, path, message);
    }

    pub fn settle(mut self) -> Read<AgentOutcome> {
        let r#type = match self.verdicts[..] {
            [verdict] => verdict,
            [] => return Err(vec![Problem::new(ProblemCode::NotFound, "type", super::VERDICTS)]),
            _ => {
                return Err(vec![Problem::new(
                    ProblemCode::Conflict,
                    "type",
                    "both verdicts are given",
                )]);
            }
        };
        let list = self.list().map_err(|problem| vec![problem])?;
        if self.assessment.as_ref().is_some_and(|it| it.score.is_none()) {
            self.lose(ProblemCode::Invalid, "assessment.score", super::NOT_A_SCORE);
        }
        let value = AgentOutcome {
            r#type,
            questions: asked::questions(list, &mut self),
            reason: self.reason.filter(|reason| !is_placeholder(reason)),
            assessment: self.assessment,
        };
        let found = value.validate();
        if !found.errors.is_empty() {
            return Err(found.errors);
        }
        self.warnings.extend(found.warnings);
        Ok(Found { value, repairs: self.repairs, warnings: self.warnings })
    }

    /// The one list of questions. Copies must ask the same.
    fn list(&mut self) -> Result<Vec<Asked>, Problem> {
        let is_real = |list: &Vec<Asked>| list.iter().any(|it| !is_placeholder(&it.text));
        let mut lists = std::mem::take(&mut self.lists).into_iter().filter(is_real);
        let first = lists.next().unwrap_or_default();
        let texts = |list: &[Asked]| list.iter().map(|it| identity(&it.text)).collect::<Vec<_>>();
        let asked = texts(&first);
        for copy in lists {
            if texts(&copy) != asked {
                return Err(Problem::new(
                    ProblemCode::Conflict,
                    "questions",
                    "there are two different lists",
                ));
            }
            self.repair(ProblemCode::Duplicate, "questions", "the list is repeated");
        }
        Ok(first)
    }
}
