//! A request's title and text as one run of tokens, with the counts that the rules share.

use std::ops::Range;

use crate::text::{Class, Lexicon, Shape, Span, Token, hash_bytes};
use crate::types::{Field, Request};

pub(crate) struct Reading<'a> {
    request: &'a Request,
    title_tokens: usize,
    pub tokens: Vec<Token>,
    /// Every class that some token has.
    pub classes: Class,
    /// One bit for every shape that some token has.
    pub shapes: u32,
    pub words: usize,
    /// Tokens that say what the request is about, anchors and figures included.
    pub content: usize,
    pub anchors: usize,
    pub figures: usize,
}

impl<'a> Reading<'a> {
    pub fn new(request: &'a Request, lexicon: &Lexicon) -> Self {
        let mut tokens = lexicon.read(&request.text);
        let title = request.title.as_deref().map(|title| lexicon.read(title)).unwrap_or_default();
        let title_tokens = title.len();
        tokens.splice(..0, title);
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        Self {
            request,
            title_tokens,
            classes: tokens.iter().fold(Class::empty(), |all, token| all | token.class),
            shapes: tokens.iter().fold(0, |all, token| all | 1 << token.shape as u32),
            words: count(|token| !token.shape.is_punctuation()),
            content: count(Token::is_content),
            anchors: count(|token| token.shape.is_anchor()),
            figures: count(|token| token.shape.is_figure()),
            tokens,
        }
    }

    pub fn has(&self, class: Class) -> bool {
        self.classes.intersects(class)
    }

    pub fn has_shape(&self, shapes: &[Shape]) -> bool {
        shapes.iter().any(|shape| self.shapes & 1 << *shape as u32 != 0)
    }

    /// Whether something was pasted or linked that speaks for itself.
    pub fn has_evidence(&self) -> bool {
        self.has_shape(&[Shape::Block, Shape::Url, Shape::Issue])
    }

    /// Whether it names files or symbols, and says nothing of them that isn't a stock word.
    pub fn only_names(&self) -> bool {
        let is_name = |index: usize| match self.tokens[index].shape {
            Shape::Path | Shape::Mention | Shape::Identifier => true,
            Shape::Code => !self.text(&(index..index + 1)).contains(' '),
            _ => false,
        };
        self.content > 0
            && self.content == self.anchors
            && (0..self.tokens.len()).filter(|&index| self.tokens[index].is_content()).all(is_name)
    }

    /// The first word or phrase of any of these classes.
    pub fn find(&self, class: Class) -> Option<Range<usize>> {
        let start =
            self.has(class).then(|| self.tokens.iter().position(|token| token.is(class)))??;
        let same = |token: &&Token| token.class == self.tokens[start].class;
        Some(start..start + self.tokens[start..].iter().take_while(same).count())
    }

    /// The tokens from `start` to the end of its clause.
    pub fn clause(&self, start: usize) -> Range<usize> {
        let length =
            self.tokens[start..].iter().take_while(|token| !token.shape.is_punctuation()).count();
        start..start + length
    }

    /// Whether the token is a word after which another verb may follow.
    pub fn joins_clauses(&self, index: usize) -> bool {
        const JOINERS: [u32; 2] = [hash_bytes(b"and"), hash_bytes(b"then")];
        JOINERS.contains(&self.tokens[index].hash)
    }

    pub fn field(&self, index: usize) -> Field {
        if index < self.title_tokens { Field::Title } else { Field::Text }
    }

    pub fn source(&self, index: usize) -> &'a str {
        self.field(index).of(self.request)
    }

    /// The bytes that a run of tokens covers, within the field of its first.
    pub fn span(&self, range: &Range<usize>) -> Span {
        let end = if range.start < self.title_tokens {
            range.end.min(self.title_tokens)
        } else {
            range.end
        };
        match &self.tokens[range.start..end] {
            [] => Span::default(),
            run => Span { start: run[0].start as usize, end: run[run.len() - 1].end as usize },
        }
    }

    pub fn text(&self, range: &Range<usize>) -> &'a str {
        let span = self.span(range);
        &self.source(range.start)[span.start..span.end]
    }
}
