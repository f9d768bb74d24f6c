//! Picks the questions for a request from the packs.
//!
//! The packs whose topics fit the request best come first, then the pack for its aim. The general pack only
//! asks about a gap that those leave open.

mod aim;
mod check;
mod cues;
mod files;
mod focus;
mod in_use;
mod matching;
mod pack;
mod prose;
mod wording;

use std::cmp::Reverse;

pub(crate) use check::check;
use prose::Prose;
use wording::Slots;

use crate::config::Config;
use crate::facts;
use crate::text::Lexicon;
use crate::types::{
    Assessment, Gap, Importance, PackQuestion, Question, QuestionPack, QuestionType, Request,
};
use cues::Cues;
use in_use::InUse;
use matching::{Index, Match, Query};

/// The most built-in questions in a round, unless more are required.
const USUAL: usize = 4;
/// A request is seldom about more things, so a third pack tends to be about something that it only mentions.
const MOST_TOPICS: usize = 2;
/// A topic's next question is worth this share of the one before, so that close topics take turns.
const NEXT_WORTH: f32 = 0.82;
/// A topic's question needs this share of the best one's worth to be asked.
const LEAST_WORTH: f32 = 0.5;
/// And this share to be required.
const REQUIRED_WORTH: f32 = 0.75;
/// The id of the question for a number that the request leaves unstated.
const CONDITION: &str = "condition";

#[derive(Debug)]
pub(crate) struct Bank {
    most: usize,
    include_optional: bool,
    own: Vec<Question>,
    own_packs: Vec<QuestionPack>,
    own_index: Index,
    own_only: bool,
    dropped: Vec<String>,
}

struct Candidate {
    question: Question,
    source: Source,
}

/// Whom or what a question was written for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Team,
    Topic,
    Aim,
    Any,
}

/// A pack that a request calls for.
struct Fit<'a> {
    pack: &'a QuestionPack,
    source: Source,
    score: f32,
}

/// One wording of a question, from a pack that fits.
struct Entry<'a> {
    question: &'a PackQuestion,
    source: Source,
    /// Among the built-in topics: the pack's score, less for each question before this one.
    worth: f32,
}

impl Bank {
    pub fn new(config: &Config) -> Self {
        Self {
            most: config.max_questions,
            include_optional: config.include_optional,
            own: config.questions.clone(),
            own_packs: config.question_packs.clone(),
            own_index: Index::new(config.question_packs.iter()),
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
        let opening = Prose::new(facts::before_criteria(&text), lexicon);
        let mut cues = Cues::new(&prose, &opening, request, assessment);
        let fits = self.fits(&opening, &cues);
        cues.has_topic = fits.iter().any(|fit| fit.pack.has_topic() && fit.pack.serves(cues.aim()));

        let in_use = InUse { project: request.project.as_ref(), request: &prose };
        let mut candidates = self.candidates(&fits, &cues, &in_use);
        candidates.retain(|Candidate { question, .. }| {
            !answered.contains(&question.id.as_str()) && !self.dropped.contains(&question.id)
        });
        // A stable sort: within a rank, the order is that of the packs.
        candidates.sort_by_key(|candidate| rank(candidate, &cues));
        candidates.truncate(self.round_size(&candidates, &cues));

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

    /// The built-in question with this id, for an answer that came unasked.
    /// An id that several packs word in their own ways has none, unless the general pack has it too.
    pub fn question(&self, id: &str) -> Option<Question> {
        let wording = |pack: &'static QuestionPack| {
            Some((Source::of(pack), pack.questions.iter().rfind(|entry| entry.id == id)?))
        };
        let is_offered = !self.own_only && self.dropped.iter().all(|dropped| dropped != id);
        match pack::builtin().filter_map(wording).collect::<Vec<_>>()[..] {
            [(_, entry)] | [.., (Source::Any, entry)] if is_offered && id != CONDITION => {
                Some(entry.worded(&Slots::default()))
            }
            _ => None,
        }
    }

    /// The packs for this request: the team's, the built-in topics that fit it best, and those for any topic.
    fn fits(&self, opening: &Prose, cues: &Cues) -> Vec<Fit<'_>> {
        let query = Query::new(opening, cues, &pack::INDEX);
        let fits = |pack: &QuestionPack, found: Match| {
            !pack.has_topic() || (found.is_close() && cues.shows_topic)
        };
        let own: Vec<_> = self.own_packs.iter().collect();
        let scored = own.iter().zip(query.matches(&own, &self.own_index));
        let mut found: Vec<_> = scored
            .filter(|(pack, found)| fits(pack, *found))
            .map(|(pack, Match { score, .. })| Fit { pack, source: Source::Team, score })
            .collect();
        if self.own_only {
            return found;
        }
        let covers: Vec<_> = pack::covers().collect();
        let matches = query.matches(&covers, &pack::INDEX);
        let serving = covers.iter().zip(&matches).filter(|(cover, _)| cover.serves(cues.aim()));
        let best = serving.map(|(_, it)| it.score).fold(0.0, f32::max);
        for (place, (cover, it)) in covers.into_iter().zip(matches).enumerate() {
            let is_sure = !cover.has_topic() || it.is_sure(best);
            if is_sure && fits(cover, it) && own.iter().all(|own| own.id != cover.id) {
                let source = Source::of(cover);
                found.push(Fit { pack: pack::whole(place), source, score: it.score });
            }
        }
        found
    }

    /// For each id, the first wording that fits the request.
    fn candidates(&self, fits: &[Fit], cues: &Cues, in_use: &InUse) -> Vec<Candidate> {
        let wanted = |own: &&Question| self.own_only || own.gap.is_none_or(|gap| cues.lacks(gap));
        let own =
            |question: &Question| Candidate { question: question.clone(), source: Source::Team };
        let mut found: Vec<_> = self.own.iter().filter(wanted).map(own).collect();
        let entries = entries(fits, cues, in_use);
        let best = entries.iter().map(|entry| entry.worth).fold(0.0, f32::max);
        for Entry { question: entry, source, worth } in entries {
            let falls_below = |share: f32| source == Source::Topic && worth < best * share;
            let is_covered = |earlier: &Candidate| {
                let is_general = source == Source::Any && entry.id != CONDITION;
                // Packs that overlap give the same decision the same header.
                earlier.question.id == entry.id
                    || (earlier.source != Source::Team && earlier.question.header == entry.header)
                    || (is_general && entry.gap.is_some() && earlier.question.gap == entry.gap)
            };
            if falls_below(LEAST_WORTH) || found.iter().any(is_covered) {
                continue;
            }
            let mut question = entry.worded(&cues.slots());
            in_use.fit(entry, &mut question);
            if falls_below(REQUIRED_WORTH)
                || !(source == Source::Team || cues.may_require(entry.gap))
            {
                question.importance = question.importance.max(Importance::Important);
            }
            let replacement = self.own.iter().find(|own| own.id == entry.id);
            found.push(replacement.map_or(Candidate { question, source }, own));
        }
        found
    }

    /// How many of the ranked candidates are worth asking.
    fn round_size(&self, ranked: &[Candidate], cues: &Cues) -> usize {
        let count =
            |holds: &dyn Fn(&Candidate) -> bool| ranked.iter().filter(|it| holds(it)).count();
        let required = count(&|it| it.question.importance == Importance::Required);
        let pressing = count(&|it| is_pressing(it, cues));
        let worthwhile = count(&|it| it.question.importance != Importance::Optional);
        let room = required.max(USUAL + count(&|it| it.source == Source::Team));
        let size = pressing.max(required + 2).min(worthwhile).min(room);
        // Whoever wants questions gets at least one.
        let fewest = usize::from(!self.own_only);
        if self.include_optional { self.most } else { size.max(fewest).min(self.most) }
    }
}

impl Source {
    fn of(builtin: &QuestionPack) -> Self {
        match () {
            () if builtin.has_topic() => Self::Topic,
            () if builtin.aims.is_empty() => Self::Any,
            () => Self::Aim,
        }
    }
}

/// The entries that the request calls for, with the built-in topics' in order of worth.
fn entries<'a>(fits: &[Fit<'a>], cues: &Cues, in_use: &InUse) -> Vec<Entry<'a>> {
    let mut fits: Vec<_> = fits.iter().collect();
    fits.sort_by_key(|fit| Reverse((fit.source == Source::Topic).then(|| fit.score.to_bits())));
    let (mut found, mut topics) = (Vec::new(), 0);
    for &Fit { pack, source, score } in fits {
        let is_topic = source == Source::Topic;
        if is_topic && topics == MOST_TOPICS {
            continue;
        }
        let (mut worth, before) = (if is_topic { score } else { 0.0 }, found.len());
        for question in pack.questions.iter().filter(|question| in_use.allows(question)) {
            if cues.calls_for(pack, question) && !(is_topic && cues.picks_from(question)) {
                found.push(Entry { question, source, worth });
                worth *= NEXT_WORTH;
            }
        }
        topics += usize::from(is_topic && found.len() > before);
    }
    found.sort_by_key(|entry| (entry.source, Reverse(entry.worth.to_bits())));
    found
}

fn asks_where(question: &Question) -> bool {
    question.gap == Some(Gap::Target) && question.options.is_empty()
}

fn is_pressing(Candidate { question, source }: &Candidate, cues: &Cues) -> bool {
    question.importance == Importance::Required
        || *source <= Source::Topic
        || question.gap.is_some_and(|gap| cues.lacks(gap))
}

fn rank(candidate: &Candidate, cues: &Cues) -> impl Ord + use<> {
    let Question { importance, gap, .. } = candidate.question;
    // Every other answer depends on what the request is about.
    let subject = gap.filter(|gap| matches!(gap, Gap::Reference | Gap::Target));
    let leads = subject.filter(|_| importance == Importance::Required);
    // It is what stopped the request, and nothing in the repository can answer it.
    let is_condition = candidate.question.id == CONDITION;
    (importance, !is_condition, leads.is_none(), leads, !is_pressing(candidate, cues))
}
