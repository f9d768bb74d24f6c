//! What a short piece of text is: a stock word, a placeholder, a rating or half a sentence.

use crate::reply::dangles;
use crate::text::word_list;

word_list! {
    /// What a label or a stock phrase in a model's reply stands for.
    pub enum Label in "labels.txt" {
        Title = "title",
        TitleLike = "title-like",
        Classification = "classification",
        ClassificationLike = "classification-like",
        ClassificationReason = "classification_reason",
        ClassificationReasonLike = "classification_reason-like",
        Clarity = "clarity",
        ClarityLike = "clarity-like",
        Whys = "whys",
        WhysLike = "whys-like",
        RootNeed = "root_need",
        RootNeedLike = "root_need-like",
        Description = "description",
        DescriptionLike = "description-like",
        Defect = "defect",
        Feature = "feature",
        Question = "question",
        LeadIn = "lead-in",
        Item = "item",
        Ordinal = "ordinal",
        Asks = "asks",
        Answers = "answers",
        Verdict = "verdict",
        Reason = "reason",
        Assessment = "assessment",
        Options = "options",
        Filler = "filler",
        Excuse = "excuse",
        SignOff = "sign-off",
        SkipClarification = "SKIP_CLARIFICATION",
        QuestionsForUser = "QUESTIONS_FOR_USER",
        Denial = "denial",
        Supposing = "supposing",
        Header = "header",
        QuestionType = "question type",
        AllowOther = "allow other",
        Why = "why",
        Text = "text",
        Radio = "radio",
        Checkbox = "checkbox",
        Questions = "questions",
        QuestionText = "question text",
        Recommended = "recommended",
        OptionText = "option label",
    }
}

impl Label {
    /// What stands beside the first of these sections that lists the key.
    pub fn choose<T: Copy>(choices: &[(Self, T)], key: &str) -> Option<T> {
        choices.iter().find(|(section, _)| section.has(key)).map(|&(_, choice)| choice)
    }
}

/// The words alone, in lower case, so that spellings of the same text compare equal.
pub fn key(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Whether the first few words of a key are in that section.
pub fn opens_with(section: Label, key: &str) -> bool {
    let ends = key.match_indices(' ').map(|(at, _)| at).chain([key.len()]);
    ends.take(4).any(|end| section.has(&key[..end]))
}

/// Whether the text is a template's blank, which shows that the format was echoed.
pub fn is_template_blank(text: &str) -> bool {
    text.contains(['<', '[']) && is_placeholder(text)
}

/// Whether nothing is left but filler once blanks such as `<why>` and `[answer]` are taken out.
pub fn is_placeholder(text: &str) -> bool {
    let mut depth = 0_usize;
    let outside: String = text
        .chars()
        .filter(|c| {
            let was_outside = depth == 0;
            match c {
                '<' | '[' | '{' | '(' => depth += 1,
                '>' | ']' | '}' | ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            was_outside && depth == 0
        })
        .collect();
    let says_nothing = |text: &str| {
        let key = key(text);
        let is_excuse = key.split(' ').count() <= 6 && opens_with(Label::Excuse, &key);
        key.is_empty() || Label::Filler.has(&key) || is_excuse
    };
    // "N/A - the cause is found" excuses the gap and doesn't fill it.
    let excused =
        [" - ", " — ", " – "].iter().filter_map(|dash| text.split_once(dash)).any(|(first, _)| {
            matches!(key(first).as_str(), "n a" | "not applicable" | "not needed" | "tbd")
        });
    excused || says_nothing(if depth == 0 { &outside } else { text })
}

/// Whether the last text of a reply stops in mid-sentence. A missing full stop shows that only
/// where the writer `ends_sentences` with punctuation elsewhere.
pub fn is_cut_off(text: &str, ends_sentences: bool) -> bool {
    let last = text.split_whitespace().next_back();
    dangles(text)
        || ends_sentences && last.is_some_and(|word| word.chars().all(char::is_alphabetic))
}

/// The text after the marks and white space that open it.
pub fn after_marks<'a>(text: &'a str, marks: &str) -> &'a str {
    text.trim_start_matches(|c: char| c.is_whitespace() || marks.contains(c))
}

/// A rating from 1 to 5 and the text after it: `4`, `4/5`, `4 out of 5`, but not `4/10` or `3-4`.
pub fn rating(text: &str) -> Option<(u8, &str)> {
    let (score, rest) = number(after_marks(text, "*`\"["))?;
    let mut rest = after_marks(rest, "*`\"]");
    let aside = rest.trim_start_matches('(');
    if let Some(scale) = ["/", "out of", "of"].iter().find_map(|word| aside.strip_prefix(word)) {
        rest = number(scale.trim_start()).filter(|&(top, _)| top == 5)?.1;
    }
    let range = ["-", "–", "to ", "or "].iter().find_map(|word| rest.strip_prefix(word));
    let is_range = range.and_then(|to| number(to.trim_start())).is_some();
    ((1..=5).contains(&score) && !is_range).then_some((score, rest))
}

/// A whole number at the start of the text.
fn number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix(".0").unwrap_or(rest);
    let goes_on = rest.trim_start_matches(['.', ',']).starts_with(|c: char| c.is_ascii_digit());
    Some((digits.parse().ok()?, rest)).filter(|_| !goes_on)
}
