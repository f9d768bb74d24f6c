//! Reads a message in a person's own words, which numbers no answer and is no listed phrase.

use super::act::{ANSWER, PART};
use super::clause::{Cue, keys_of};
use super::denial::only_rules_out;
use super::fit::{gap_of, is_worded, told_when};
use super::moves::{Asked, Move, has_answered, open};
use super::options::Named;
use super::{Act, Guess, Listener};
use crate::text::Phrase;
use crate::types::{Gap, Importance, Question};

/// How far the open questions can move the odds that a text is an answer. It gets the most weight
/// if it names an option, or a fact that a question asks for, such as a file's path.
const LEAST_WEIGHT: f64 = 0.3;
const MOST_WEIGHT: f64 = 1.3;
/// A question with options is easy to answer briefly, so a sentence that decides it must be this likely to be an answer.
const DECISION: f64 = 0.55;
/// From this chance of a hold or a question back, naming an option picks nothing.
const DOUBT: f64 = 0.7;
/// A message with more words says more than that it is the last.
const CLOSING_WORDS: usize = 8;

impl Listener<'_> {
    pub(super) fn read_words(&self, message: &str, asked: &[Asked]) -> Vec<Move> {
        let guess = Guess::of(message);
        let named = self.options_named(message, &guess, asked);
        let has_pick = (0..asked.len()).any(|list| !named.picked(list).is_empty());
        if has_pick && self.surely_picks(message, &guess, &named, asked) {
            return self.tie(message, &guess, &named, asked);
        }
        if !has_pick && let Some(moves) = self.read_by_form(message, &guess, &named, asked) {
            return moves;
        }
        let is_denial = only_rules_out(&named) && !self.offers_another(message, asked);
        if self.may_answer(message, &guess, &named, asked) {
            if is_denial {
                return self.denials(message, &named, asked);
            }
            if let Some(moves) = self.read_answer(message, &guess, &named, asked) {
                return moves;
            }
        }
        self.read_other(message, &guess, &named, asked, is_denial)
    }

    /// Whether the options that a message names are picked, though its other words may not sound like an answer.
    fn surely_picks(&self, message: &str, guess: &Guess, named: &Named, asked: &[Asked]) -> bool {
        let act = guess.likeliest();
        // "Stripe, I think?" is a bare pick, but "is Stripe ok?" is not.
        let is_decided = guess.chance(Act::AskBack) + guess.chance(Act::Hold) < DOUBT;
        let is_bare =
            !named.says_more || (named.ends_in_pick && !matches!(act, Act::Withdraw | Act::Deny));
        // "Let's open it to managers after all" names another option than its sender had picked.
        let is_new = changes_pick(named, asked)
            && (named.ends_in_pick || act != Act::Deny)
            && !self.is_sure_withdrawal(message, guess);
        // "Memcached rather than Redis" sounds like a denial.
        let is_contrast = act == Act::Deny && named.mentions.iter().any(|it| it.is_ruled_out);
        is_contrast || (is_decided && (is_bare || is_new))
    }

    /// The moves of a message whose form says more than the model can, since that never sees the questions.
    fn read_by_form(
        &self,
        message: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
    ) -> Option<Vec<Move>> {
        let act = guess.likeliest();
        if self.starts_on_defaults(message, guess, asked) {
            let delegate = |(question, _)| Move::Delegate { question, text: message.to_owned() };
            return Some(open(asked).map(delegate).collect());
        }
        let is_yes_or_no = !self.means(message, Phrase::Filler)
            && [Phrase::Yes, Phrase::No].iter().any(|it| self.means(message, *it));
        if is_yes_or_no && act != Act::SmallTalk {
            // "No" answers "May public interfaces change?", though its options say it in other words.
            let closed = open(asked).enumerate().find_map(|(place, (index, it))| {
                let is_plain = it.options.is_empty() || (place == 0 && self.is_closed(it));
                (is_plain && self.takes_yes_or_no(it)).then_some(index)
            });
            let answer = closed.map(|index| Move::stated(index, message));
            return Some(vec![answer.unwrap_or(Move::Unknown(message.to_owned()))]);
        }
        if let Some(index) = told_when(message, asked).filter(|_| act == Act::Hold) {
            return Some(vec![Move::stated(index, message)]);
        }
        if let Some((refusal, own)) = message.split_once([',', ':', '.'])
            && Cue::NoOption.has(refusal)
            && self.is_answer(own)
        {
            let (indexes, questions): (Vec<_>, Vec<_>) =
                open(asked).filter(|(_, it)| !it.options.is_empty()).unzip();
            let ranked = indexes.into_iter().zip(self.rank(own, &questions));
            let (index, _) = ranked.max_by(|a, b| a.1.total_cmp(&b.1))?;
            return Some(vec![Move::stated(index, own.trim())]);
        }
        if act != Act::Withdraw && self.has_withdrawal(message, asked) {
            return Some(vec![Move::MaybeWithdraw]);
        }
        let states = named.mentions.is_empty() && act != Act::AskBack && !message.ends_with('?');
        if states { self.of_recommendation(message, guess, asked) } else { None }
    }

    /// Once no required question is open, "ok go ahead" needs less certainty than a skip does.
    fn starts_on_defaults(&self, message: &str, guess: &Guess, asked: &[Asked]) -> bool {
        let closes = || {
            let words: Vec<_> = keys_of(message)
                .take(CLOSING_WORDS)
                .filter(|it| !self.means(it, Phrase::Filler))
                .collect();
            Cue::Closing.has(&words.join(" "))
        };
        (guess.likeliest() == Act::Skip || closes())
            && !self.phrases.is_replaced(Phrase::Skip)
            && has_answered(asked)
            && open(asked).all(|(_, it)| it.importance != Importance::Required)
    }

    fn may_answer(&self, message: &str, guess: &Guess, named: &Named, asked: &[Asked]) -> bool {
        let asks = guess.likeliest() == Act::AskBack && message.ends_with('?');
        !asks
            && guess.likeliest() != Act::Withdraw
            && self.answer_chance(message, guess, named, asked) >= ANSWER
    }

    fn read_answer(
        &self,
        message: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
    ) -> Option<Vec<Move>> {
        let moves = self.tie(message, guess, named, asked);
        let decides =
            |it: &Move| it.settles().is_some_and(|index| !asked[index].question.options.is_empty());
        let is_name = !message.contains(' ') && message.starts_with(char::is_uppercase);
        (guess.answers() >= DECISION || is_name || !moves.first().is_some_and(decides))
            .then_some(moves)
    }

    /// The moves of a message that is no answer. `is_denial` says that it rules out each option that it names.
    fn read_other(
        &self,
        message: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
        is_denial: bool,
    ) -> Vec<Move> {
        let denials = || self.denials(message, named, asked);
        let is_answer = |clause: &str| {
            clause != message
                && Guess::of(clause).likeliest() == Act::Answer
                && self.has_content(clause)
        };
        match self.other_act(guess) {
            Some(Act::Withdraw) if self.is_sure_withdrawal(message, guess) => vec![Move::Withdraw],
            Some(Act::Withdraw) if is_denial => [denials(), vec![Move::MaybeWithdraw]].concat(),
            Some(Act::Deny) => denials(),
            None | Some(Act::Hollow | Act::Hold | Act::SmallTalk) if is_denial => denials(),
            // "I have to ask, but probably Mollie" settles nothing, and must not be lost either.
            Some(Act::Hold) if self.clauses(message).iter().any(|it| is_answer(it.text)) => {
                vec![Move::Hold, Move::Note(message.to_owned())]
            }
            act => self.moves_of(act, message, asked),
        }
    }

    /// The model's chance that a text answers, given what was asked.
    pub(super) fn answer_chance(
        &self,
        text: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
    ) -> f64 {
        let with_fact: Vec<_> = open(asked).filter(|(_, it)| self.has_fact_for(text, it)).collect();
        // Whoever pastes an error has said what goes wrong, whatever its words sound like.
        if with_fact.iter().any(|(_, it)| it.gap == Some(Gap::Symptom)) {
            return 1.0;
        }
        let has_fact = !with_fact.is_empty();
        // "It doesn't save" and "don't touch the API" answer some questions, and rule something out for others.
        let takes_denial = |question: &Question| {
            question.options.is_empty()
                && match gap_of(question) {
                    Some(Gap::Measure) => self.measures_an_absence(text),
                    Some(gap) => matches!(gap, Gap::Symptom | Gap::Outcome | Gap::Boundary),
                    None => !question.text.starts_with("Which"),
                }
        };
        let denial_answers =
            named.mentions.is_empty() && open(asked).all(|(_, it)| takes_denial(it));
        // "Friday" and "Dana" sound like a hold, unless the question is when or who.
        let is_name = text.split_whitespace().count() <= 3
            && open(asked).any(|(_, it)| is_worded(it, Cue::AsksWhenOrWho));
        let share = |counts: bool, act| if counts { guess.chance(act) } else { 0.0 };
        let chance = guess.answers() + share(denial_answers, Act::Deny) + share(is_name, Act::Hold);
        // A text that would fit an open question if it were an answer is likelier to be one.
        let fits = open(asked).map(|(_, question)| self.fit(text, guess, question));
        let weight =
            match has_fact || !named.mentions.is_empty() || guess.likeliest() == Act::Correct {
                true => MOST_WEIGHT,
                false => (MOST_WEIGHT * fits.fold(0.0, f64::max)).clamp(LEAST_WEIGHT, MOST_WEIGHT),
            };
        let weighted = weight * chance;
        weighted / (weighted + 1.0 - chance)
    }

    /// Whether a text that rules an option out has a clause with an answer of its own: "not Stripe, we use Mollie".
    fn offers_another(&self, text: &str, asked: &[Asked]) -> bool {
        let lists: Vec<_> = asked.iter().map(|it| &it.question.options[..]).collect();
        self.clauses(text).iter().any(|clause| {
            self.options_in(clause.text, &lists, None).mentions.is_empty()
                && self.says_something(clause.text)
                && Guess::of(clause.text).answers() >= PART
        })
    }
}

fn changes_pick(named: &Named, asked: &[Asked]) -> bool {
    named.mentions.iter().any(|mention| {
        let Asked { question, is_open, earlier } = asked[mention.list];
        let is_new =
            earlier.is_some_and(|it| !it.contains(&question.options[mention.option].label));
        is_new && !is_open && !mention.is_ruled_out && !mention.is_in_passing
    })
}
