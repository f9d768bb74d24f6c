//! The format of a pack, which is the same for built-in files and for a team's config.

use std::sync::{LazyLock, OnceLock};

use super::wording::{self, Slots};
use crate::{Choice, ErrorKind, Gap, Importance, Question, QuestionType, decode};

data! {
    /// Questions for one topic, or for every request with some aim.
    #[serde(deny_unknown_fields)]
    pub struct QuestionPack {
        /// Its name. A team's pack with a built-in pack's id takes its place.
        pub id: String,
        /// The request must be about one of these; a mention in passing is not enough. Default: any request.
        #[serde(default)]
        pub terms: Vec<String>,
        /// The aims that its questions fit. Default: all.
        #[serde(default)]
        pub aims: Vec<Aim>,
        /// Most important first.
        pub questions: Vec<PackQuestion>,
    }

    /// A question, and when to ask it.
    #[serde(deny_unknown_fields)]
    pub struct PackQuestion {
        /// Entries that share an id are wordings of one question, and the first that fits is asked.
        pub id: String,
        /// The question. In `[with {subject}|without]`, the first part whose slots can be filled is used.
        pub text: String,
        /// A label of at most 12 characters.
        #[serde(default)]
        pub header: String,
        /// Why the answer matters.
        #[serde(default)]
        pub why: String,
        /// What the answer supplies.
        pub gap: Option<Gap>,
        /// How much depends on the answer.
        #[serde(default)]
        pub importance: Importance,
        /// Default: `radio` with options, else `text`.
        pub r#type: Option<QuestionType>,
        /// Suggested answers.
        #[serde(default)]
        pub options: Vec<Choice>,
        /// What the brief assumes when nobody answers. It takes slots as `text` does.
        pub assumption: Option<String>,
        /// The aims that it fits. Default: those of the pack.
        #[serde(default)]
        pub aims: Vec<Aim>,
        /// It is asked only if the request has one of these words or `$signals`.
        #[serde(default)]
        pub when: Vec<String>,
        /// It is not asked if the request has one of these words or `$signals`.
        #[serde(default)]
        pub unless: Vec<String>,
    }
}

names! {
    /// What a request wants done to its subject.
    pub enum Aim {
        /// Build something new.
        Add = "add",
        /// Mend a fault.
        Fix = "fix",
        /// Make it faster or lighter.
        Speed = "speed",
        /// Make it better in some other way.
        Improve = "improve",
        /// Restructure code and keep its behaviour.
        Tidy = "tidy",
        /// Write tests.
        Test = "test",
        /// Write docs.
        Document = "document",
        /// Any other change.
        Change = "change",
    }
}

/// A built-in pack. A request needs few of them, so the questions are read on first use.
struct Builtin {
    cover: QuestionPack,
    questions: &'static str,
    whole: OnceLock<QuestionPack>,
}

/// Those that are wanted, judged without their questions.
/// Topics come first, then the packs for each aim, then the general one.
pub(super) fn builtin(wanted: &dyn Fn(&QuestionPack) -> bool) -> Vec<&'static QuestionPack> {
    static PACKS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
        let mut lines = include_str!(concat!(env!("OUT_DIR"), "/questions.jsonl")).lines();
        std::iter::from_fn(|| lines.next().zip(lines.next()))
            .map(|(cover, questions)| Builtin {
                cover: read(cover),
                questions,
                whole: OnceLock::new(),
            })
            .collect()
    });
    PACKS.iter().filter(|pack| wanted(&pack.cover)).map(Builtin::whole).collect()
}

impl Builtin {
    fn whole(&self) -> &QuestionPack {
        self.whole
            .get_or_init(|| QuestionPack { questions: read(self.questions), ..self.cover.clone() })
    }
}

fn read<T: serde::de::DeserializeOwned>(json: &str) -> T {
    decode::json(json, ErrorKind::InvalidConfig).expect("the built-in packs are well formed")
}

impl QuestionPack {
    /// Whether the pack as a whole is written for this aim.
    pub(super) fn serves(&self, aim: Aim) -> bool {
        self.aims.is_empty() || self.aims.contains(&aim)
    }
}

impl PackQuestion {
    pub(super) fn worded(&self, slots: &Slots) -> Question {
        let usual = if self.options.is_empty() { QuestionType::Text } else { QuestionType::Radio };
        Question {
            id: self.id.clone(),
            text: wording::fill(&self.text, slots),
            header: self.header.clone(),
            why: self.why.clone(),
            gap: self.gap,
            importance: self.importance,
            r#type: self.r#type.unwrap_or(usual),
            options: self.options.clone(),
            allow_other: true,
            assumption: self.assumption.as_deref().map(|text| wording::fill(text, slots)),
        }
    }
}
