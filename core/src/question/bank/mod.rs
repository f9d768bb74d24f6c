//! Picks the questions for a request from the packs.

mod check;
mod cues;
mod files;
mod focus;
mod pack;
mod prose;
mod wording;

pub(crate) use check::check;
pub use pack::{Aim, PackQuestion, QuestionPack};
pub(super) use prose::Prose;

use super::{Importance, Question, QuestionType};
use crate::text::Lexicon;
use crate::{Assessment, Config, Gap, Request};
use cues::Cues;

const FEWEST: usize = 3;

#[derive(Debug)]
pub(crate) struct Bank {
    most: usize,
    include_optional: bool,
    own: Vec<Question>,
    own_packs: Vec<QuestionPack>,
    own_only: bool,
    dropped: Vec<String>,
}

struct Candidate {
    question: Question,
    /// Written for this team or topic, so worth more than a general question.
    specific: bool,
}

impl Bank {
    pub fn new(config: &Config) -> Self {
        Self {
            most: config.max_questions,
            include_optional: config.include_optional,
            own: config.questions.clone(),
            own_packs: config.question_packs.clone(),
            own_only: config.replace_questions,
            dropped: config.drop_questions.clone(),
        }
    }

    /// The questions whose answers would change the most, leaving out `answered`.
    pub fn choose(
        &self,
        request: &Request,
        assessment: &Assessment,
        lexicon: &Lexicon,
        answered: &[&str],
    ) -> Vec<Question> {
        let text = [request.title.as_deref().unwrap_or_default(), &request.text].join("\n");
        let prose = Prose::new(&text, lexicon);
        let mut cues = Cues::new(&prose, request, assessment);
        let packs = self.packs(&cues);
        cues.has_topic = packs.iter().any(|pack| !pack.terms.is_empty() && pack.serves(cues.aim()));

        let mut candidates = self.candidates(&packs, &cues);
        candidates.retain(|Candidate { question, .. }| {
            !answered.contains(&question.id.as_str())
                && !self.dropped.contains(&question.id)
                && (self.include_optional || question.importance != Importance::Optional)
        });
        // A stable sort: within a rank, the order is that of the packs.
        candidates.sort_by_key(|candidate| rank(candidate, &cues));
        let pressing = candidates.iter().filter(|candidate| is_pressing(candidate, &cues)).count();
        let required =
            candidates.iter().filter(|found| found.question.importance == Importance::Required);
        let enough = FEWEST.max(pressing + 1).max(required.count() + 2);
        let wanted = if self.include_optional { self.most } else { enough };
        candidates.truncate(wanted.min(self.most));

        let mut questions: Vec<_> = candidates.into_iter().map(|found| found.question).collect();
        if let Some(first) = questions.first_mut().filter(|_| assessment.should_clarify)
            && answered.is_empty()
            && !self.own_only
        {
            first.importance = Importance::Required;
        }
        if let Some(question) = questions.iter_mut().find(|question| asks_where(question)) {
            question.options = files::options(&request.paths, &cues.keywords(), cues.aim());
            if !question.options.is_empty() {
                question.r#type = QuestionType::Checkbox;
            }
        }
        questions
    }

    /// The packs for this request: the team's, then the built-in ones that they leave standing.
    fn packs(&self, cues: &Cues) -> Vec<&QuestionPack> {
        let fits = |pack: &QuestionPack| pack.terms.is_empty() || cues.is_about(pack);
        let mut packs: Vec<_> = self.own_packs.iter().filter(|pack| fits(pack)).collect();
        if !self.own_only {
            let stands = |pack: &QuestionPack| self.own_packs.iter().all(|own| own.id != pack.id);
            packs.extend(pack::builtin(&|pack| stands(pack) && fits(pack)));
        }
        packs
    }

    /// For each id, the first wording that fits the request.
    fn candidates(&self, packs: &[&QuestionPack], cues: &Cues) -> Vec<Candidate> {
        let wanted = |own: &&Question| self.own_only || own.gap.is_none_or(|gap| cues.lacks(gap));
        let own = |question: &Question| Candidate { question: question.clone(), specific: true };
        let mut found: Vec<_> = self.own.iter().filter(wanted).map(own).collect();
        for pack in packs {
            let is_own = self.own_packs.iter().any(|own| own.id == pack.id);
            for entry in pack.questions.iter().filter(|entry| cues.calls_for(pack, entry)) {
                if found.iter().any(|earlier| earlier.question.id == entry.id) {
                    continue;
                }
                found.push(match self.own.iter().find(|own| own.id == entry.id) {
                    Some(replacement) => own(replacement),
                    None => {
                        let mut question = entry.worded(&cues.slots());
                        if !is_own && !cues.may_require(question.gap) {
                            question.importance = question.importance.max(Importance::Important);
                        }
                        Candidate { question, specific: is_own || !pack.terms.is_empty() }
                    }
                });
            }
        }
        found
    }
}

fn asks_where(question: &Question) -> bool {
    question.gap == Some(Gap::Target) && question.options.is_empty()
}

fn is_pressing(Candidate { question, specific }: &Candidate, cues: &Cues) -> bool {
    question.importance == Importance::Required
        || *specific
        || question.gap.is_some_and(|gap| cues.lacks(gap))
}

fn rank(candidate: &Candidate, cues: &Cues) -> impl Ord + use<> {
    let Question { importance, gap, .. } = candidate.question;
    // Every other answer depends on what the request is about.
    let subject = gap.filter(|gap| matches!(gap, Gap::Reference | Gap::Target));
    let leads = subject.filter(|_| importance == Importance::Required);
    (importance, leads.is_none(), leads, !is_pressing(candidate, cues))
}
