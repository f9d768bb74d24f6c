//! What the model sees of a request. The trainer and the gate share this code, so they can't drift apart.
//! After any change here, to a rule or to the lexicon, train again.

use super::Reading;
use super::rules::Hit;
use crate::text::{Class, Shape, Token, chain, hash};

/// Later words add little but noise.
const MOST_TOKENS: usize = 120;

/// The bytes in a feature's hash. With three, an unknown feature passes for a known one once in some 3,000 times.
pub const HASH_BYTES: usize = 3;
/// The strength of a feature that counts in full.
pub const FULL: i32 = 64;

/// A request as two sets of hashes.
#[derive(Debug, Clone, Default)]
pub struct Features {
    /// Counts, word classes, rule hits and the opening words. Each counts in full.
    pub structure: Vec<u32>,
    /// Words, pairs of words and cues, each with its strength.
    pub wording: Vec<(u32, i32)>,
    /// Whether its grammar is that of a question or an operation.
    pub inquires: bool,
}

/// Keeps the same number in two families from being one feature.
#[derive(Clone, Copy)]
enum Family {
    Bias = 1,
    Class,
    ClassAtSize,
    Shape,
    ShapeAtSize,
    Rule,
    RuleAtSize,
    Words,
    Content,
    Anchors,
    Figures,
    Sentences,
    Names,
    Density,
    Leaning,
    FirstLean,
    Opening,
    OpeningClass,
    Closing,
    Verb,
    Verbs,
    First,
    Main,
    Object,
    Twice,
    OpeningSentence,
    Asks,
    Stem,
    Early,
    Frame,
    Inquires,
    Pronoun,
    PronounAsObject,
    ObjectClass,
    Cue,
    Cues,
    OnlyNames,
}

impl Family {
    fn of(self, value: u32) -> u32 {
        chain((self as u32).wrapping_mul(0x85eb_ca6b), value) >> (32 - 8 * HASH_BYTES)
    }
}

impl Features {
    pub(crate) fn of(reading: &Reading, hits: &[Hit]) -> Self {
        let inquires = super::inquiry::only_inquires(reading);
        let wording = Vec::with_capacity(4 * reading.tokens.len().min(MOST_TOKENS));
        let mut features = Self { structure: Vec::with_capacity(96), wording, inquires };
        features.structure.push(Family::Inquires.of(inquires.into()));
        features.add_counts(reading);
        features.add_presence(reading, hits);
        features.add_ends(reading);
        features.add_clauses(reading);
        features.add_emphasis(reading);
        features.add_pronouns(reading);
        features.add_cues(reading);
        features.add_wording(reading);
        features
    }

    /// The feature that every request has.
    pub fn bias() -> u32 {
        Family::Bias.of(0)
    }

    /// Every feature with its strength.
    pub fn all(&self) -> impl Iterator<Item = (u32, i32)> {
        self.structure.iter().map(|hash| (*hash, FULL)).chain(self.wording.iter().copied())
    }

    /// One feature for each step that a count reaches, which lets a linear model bend.
    fn add_steps(&mut self, family: Family, count: usize, steps: &[u32]) {
        self.structure.extend(
            steps.iter().take_while(|&&step| count >= step as usize).map(|&step| family.of(step)),
        );
    }

    fn add_counts(&mut self, reading: &Reading) {
        let tokens = &reading.tokens;
        let is_name = |&index: &usize| {
            let first = reading.source(index).as_bytes().get(tokens[index].start as usize);
            first.is_some_and(u8::is_ascii_uppercase)
                && tokens[index].is_content()
                && !tokens[index - 1].shape.is_punctuation()
        };
        let leans = |token: &Token| token.is(Class::Pronoun | Class::Pointer | Class::Earlier);
        self.structure.push(Self::bias());
        self.add_steps(Family::Words, reading.words, &[3, 5, 8, 12, 17, 24, 34, 48, 70, 110, 180]);
        self.add_steps(
            Family::Content,
            reading.content,
            &[1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 32, 48],
        );
        self.add_steps(Family::Anchors, reading.anchors, &[1, 2, 3, 5, 8]);
        self.add_steps(Family::Figures, reading.figures, &[1, 2, 4]);
        self.add_steps(
            Family::Density,
            100 * reading.content / reading.words.max(1),
            &[10, 20, 30, 40, 50, 65],
        );
        self.add_steps(
            Family::Sentences,
            tokens.iter().filter(|token| token.ends_sentence()).count(),
            &[2, 3, 5, 8],
        );
        self.add_steps(Family::Names, (1..tokens.len()).filter(is_name).count(), &[1, 2, 4]);
        self.add_steps(
            Family::Leaning,
            tokens.iter().filter(|token| leans(token)).count(),
            &[2, 4],
        );
        if let Some(first) = tokens.iter().position(leans) {
            let before = tokens[..first].iter().filter(|token| token.is_content()).count();
            self.add_steps(Family::FirstLean, before, &[0, 1, 2, 4, 7]);
        }
    }

    /// Each class, shape and rule, alone and with the request's size: "better" means more among few words.
    fn add_presence(&mut self, reading: &Reading, hits: &[Hit]) {
        let size = size(reading);
        let classes =
            bits(reading.classes.bits()).map(|bit| (Family::Class, Family::ClassAtSize, bit));
        let shapes =
            bits(reading.shapes.into()).map(|bit| (Family::Shape, Family::ShapeAtSize, bit));
        let rules = hits
            .iter()
            .map(|hit| (Family::Rule, Family::RuleAtSize, hit.rule as u32 * 8 + hit.gap as u32));
        for (alone, sized, value) in classes.chain(shapes).chain(rules) {
            self.structure.extend([alone.of(value), sized.of(value * 4 + size)]);
        }
    }

    /// How a request opens and closes says most about its kind.
    fn add_ends(&mut self, reading: &Reading) {
        let tokens = &reading.tokens;
        let mut words = tokens.iter().filter(|token| !token.shape.is_punctuation());
        let (Some(first), last) = (words.next(), words.next_back()) else { return };
        let asks = u32::from(tokens.last().is_some_and(|token| token.shape == Shape::QuestionMark));
        let second = tokens.get(1).map_or(0, frame);
        self.structure.extend([
            Family::Opening.of(frame(first)),
            Family::Opening.of(chain(frame(first), second)),
            Family::OpeningClass.of(chain(role(first), asks)),
            Family::Closing.of(last.map_or(0, frame)),
            Family::Asks.of(asks),
        ]);
    }

    /// What is asked for: each verb that opens a clause, with the kinds of thing that follow it.
    fn add_clauses(&mut self, reading: &Reading) {
        let tokens = &reading.tokens[..reading.tokens.len().min(MOST_TOKENS)];
        let share = share(reading);
        let (mut may_open, mut first, mut verbs, mut main) = (true, None, Class::empty(), None);
        for (index, token) in tokens.iter().enumerate() {
            if token.shape.is_punctuation() || token.is(Class::LEAD_IN) {
                may_open |= token.shape.is_punctuation()
                    || token.is(Class::Polite)
                    || reading.joins_clauses(index)
                    || token.hash == hash("to");
            } else if std::mem::take(&mut may_open) {
                first = first.or(Some(index));
                self.wording.push((Family::Verb.of(stem(reading, index)), share));
                verbs |= token.class & Class::VERB;
                if token.is(Class::VERB - Class::Reading - Class::Explain) {
                    main = main.or(Some(index));
                }
            }
        }
        self.structure.extend(bits(verbs.bits()).map(|bit| Family::Verbs.of(bit)));
        self.structure.push(Family::Verbs.of(!((verbs.bits() >> 12) as u32)));
        let Some(first) = first else { return };
        self.structure.extend([
            Family::First.of(stem(reading, first)),
            Family::First.of(role(&tokens[first])),
        ]);

        let head = main.unwrap_or(first);
        let (verb, verb_role) = (stem(reading, head), role(&tokens[head]));
        self.structure.extend([Family::Main.of(verb), Family::Main.of(verb_role)]);
        if reading.only_names() {
            // "Delete a.ts" is all there is to say, and "update a.ts" is not.
            let is_exact = verbs.intersects(Class::Exact | Class::Restructure | Class::Add)
                && !verbs.intersects(Class::Tidy);
            self.wording.push((Family::OnlyNames.of(is_exact.into()), FULL));
        }
        let objects = reading
            .clause(head)
            .skip(1)
            .filter(|&index| !reading.tokens[index].is(Class::Function | Class::Determiner));
        for (place, index) in objects.take(4).enumerate() {
            let object = role(&reading.tokens[index]);
            self.structure.extend([
                Family::Object.of(stem(reading, index)),
                Family::Object.of(chain(verb_role, object)),
            ]);
            let classes = bits(reading.tokens[index].class.bits());
            let strength = 2 * FULL / (place as i32 + 2);
            self.wording.extend(classes.map(|bit| (Family::ObjectClass.of(bit), strength)));
            if place == 0 {
                self.structure.push(Family::Object.of(chain(verb, object)));
            }
        }
    }

    /// Counts of each class, and the classes of the first sentence, which is often a title.
    fn add_emphasis(&mut self, reading: &Reading) {
        let (mut once, mut twice, mut opening, mut in_opening) =
            (Class::empty(), Class::empty(), Class::empty(), true);
        let mut last = Class::empty();
        for token in &reading.tokens {
            twice |= once & (token.class - last);
            (once, last) = (once | token.class, token.class);
            in_opening &= !token.ends_sentence();
            if in_opening {
                opening |= token.class;
            }
        }
        self.structure.extend(bits(twice.bits()).map(|bit| Family::Twice.of(bit)));
        self.structure.extend(bits(opening.bits()).map(|bit| Family::OpeningSentence.of(bit)));
    }

    /// Each pronoun by what stands around it: "move it" leans on the past unless much was named before.
    fn add_pronouns(&mut self, reading: &Reading) {
        let tokens = &reading.tokens[..reading.tokens.len().min(MOST_TOKENS)];
        let mut named = 0;
        for (index, token) in tokens.iter().enumerate() {
            if token.is(Class::Pronoun | Class::Pointer) {
                let points = u32::from(token.is(Class::Pointer));
                let next = match tokens.get(index + 1).filter(|next| !next.shape.is_punctuation()) {
                    None => 0,
                    Some(next) if next.shape.is_anchor() => 1,
                    Some(next) if next.is_content() || next.is(Class::Generic | Class::Label) => 2,
                    Some(_) => 3,
                };
                let before = [0, 2, 6].iter().filter(|&&most| named > most).count() as u32;
                let is_object = u32::from(index > 0 && tokens[index - 1].is(Class::VERB));
                let of = |family: Family, parts: [u32; 3]| {
                    family.of(parts.iter().fold(points, |all, part| all * 4 + part))
                };
                self.structure.extend([
                    of(Family::Pronoun, [next, before, 0]),
                    of(Family::PronounAsObject, [is_object, before.min(1), size(reading)]),
                ]);
            }
            named += usize::from(token.is_content());
        }
    }

    /// Signs of a conversation under way, and how many there are.
    fn add_cues(&mut self, reading: &Reading) {
        let cues = super::cues::of(reading);
        let present = (0..).zip(cues).filter(|(_, present)| *present);
        self.wording.extend(present.clone().map(|(cue, _)| (Family::Cue.of(cue), FULL)));
        self.wording.extend((0..3).zip(present).map(|(count, _)| (Family::Cues.of(count), FULL)));
    }

    fn add_wording(&mut self, reading: &Reading) {
        let (share, mut last_frame) = (share(reading), 0);
        for (index, token) in reading.tokens.iter().enumerate().take(MOST_TOKENS) {
            let (stem, frame) = (stem(reading, index), frame(token));
            self.wording.extend([
                (Family::Stem.of(stem), share),
                // The sooner a word comes, the more it says of what is asked.
                (Family::Early.of(stem), 4 * FULL / (index as i32 + 5)),
                (Family::Frame.of(chain(last_frame, frame)), share),
            ]);
            if matches!(token.shape, Shape::Path | Shape::Mention | Shape::Identifier) {
                let parts = token.text(reading.source(index)).rsplit(['.', '/', '_']).take(2);
                self.wording.extend(parts.map(|part| (Family::Names.of(hash(part)), share)));
            }
            last_frame = frame;
        }
    }
}

/// How much a request says, from 0 to 2.
fn size(reading: &Reading) -> u32 {
    u32::from(reading.content > 3) + u32::from(reading.content > 9)
}

/// The strength of one word, such that all of them weigh the same in a long text as in a short one.
fn share(reading: &Reading) -> i32 {
    let tokens = reading.tokens.len().min(MOST_TOKENS);
    (f64::from(2 * FULL) / libm::sqrt(tokens as f64 + 6.0)) as i32
}

/// A word by its stem; anything else by its shape.
fn stem(reading: &Reading, index: usize) -> u32 {
    let token = &reading.tokens[index];
    if token.shape == Shape::Word { token.stem(reading.source(index)) } else { token.shape as u32 }
}

/// A listed word as itself; content by its shape, so that the frame of a sentence carries across projects.
fn frame(token: &Token) -> u32 {
    if token.is_content() || token.class.is_empty() { role(token) } else { token.hash }
}

/// A token by its classes and shape alone.
fn role(token: &Token) -> u32 {
    let classes = token.class.bits();
    chain(chain(classes as u32, (classes >> 32) as u32), token.shape as u32)
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
