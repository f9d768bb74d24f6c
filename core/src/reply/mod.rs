//! A model's raw text to trees, with the repairs made.
//!
//! Each stage mends its own kind of fault, so faults may come in any mix:
//!
//! 1. `answer` drops the model's thinking, and the tokens and tags around its answer.
//! 2. `blocks` splits the rest at its code fences.
//! 3. `well_formed` reads a block with a YAML library, unless `simple` can. If that fails or would
//!    lose words, `indented` and `flow` read it, and note what they forgive.
//! 4. A `Scalar` stays text until the artifact asks for it as prose, a name, a path or a token.

mod answer;
mod blocks;
mod escapes;
mod flow;
mod indented;
mod line;
pub(crate) mod markup;
mod quotes;
mod repairs;
mod scalar;
mod simple;
mod tree;
mod well_formed;
mod words;

use crate::limits;
use crate::types::{Problem, ProblemCode};
pub(crate) use answer::answer;
pub(crate) use escapes::{Doubt, FieldType};
pub(crate) use repairs::Repairs;
pub(crate) use scalar::{End, Scalar, Style, is_yes_or_no};
pub(crate) use tree::{Entry, Keys, Node, letters, same_name, starts_name};
pub(crate) use words::{ReplyWord, dangles, is_finished};

use blocks::Block;
use repairs::Failure;

/// A map or a list that was found in a reply.
#[derive(Debug)]
pub(crate) struct Tree<'a> {
    pub root: Node<'a>,
    /// What was mended in its block.
    pub repairs: Repairs,
    /// Whether the reply ends with it, inside a fence.
    pub is_unclosed: bool,
    is_fenced: bool,
}

impl Tree<'_> {
    /// Whether a fence or brackets set it apart from prose.
    pub fn is_set_apart(&self) -> bool {
        let (Node::List { source, .. } | Node::Map { source, .. }) = self.root else {
            return false;
        };
        self.is_fenced || source.starts_with(['[', '{'])
    }
}

/// Every tree in an answer that [`answer`] gave, in order.
///
/// Unless the host knows that the answer `is_complete`, its last value is marked as perhaps cut off.
pub(crate) fn trees<'a>(
    answer: &'a str,
    keys: Keys,
    is_complete: bool,
) -> Result<Vec<Tree<'a>>, Problem> {
    trees_by(Parser::WellFormed, answer, keys, is_complete)
}

/// Which parser has the first try.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Parser {
    WellFormed,
    /// For valid YAML that doesn't fit: to YAML, a list with `•` for its dashes is one text.
    Tolerant,
}

pub(crate) fn trees_by<'a>(
    parser: Parser,
    answer: &'a str,
    keys: Keys,
    is_complete: bool,
) -> Result<Vec<Tree<'a>>, Problem> {
    let blocks = blocks::split(answer, keys);
    limits::check_parts("the reply", blocks.iter().map(|block| block.text))
        .map_err(Problem::too_complex)?;
    let (mut trees, mut bytes_repeated) = (Vec::new(), 0);
    for block in blocks.iter().filter(|block| !is_unfinished_copy(block, &blocks)) {
        let mut repairs = Repairs::default();
        let mut roots = documents(parser, block.text, keys, &mut bytes_repeated, &mut repairs)?;
        if blocks.len() > 1 || roots.len() > 1 {
            repairs.add(ProblemCode::StrayText, "other text stands beside the record");
        }
        if block.is_last && block.is_fenced {
            repairs.add(ProblemCode::Fence, "the code fence is not closed");
        }
        let may_be_cut = block.is_last && !is_complete;
        if let Some(last) = roots.last_mut().filter(|_| may_be_cut).and_then(Node::last_mut) {
            mark_end(last, block);
        }
        // A key just before a fence may have its value in that fence.
        if let Some(root) = roots.last_mut().filter(|_| !block.is_last && !block.is_fenced) {
            root.doubt_empty_end();
        }
        let is_unclosed = may_be_cut && block.is_fenced;
        trees.extend(roots.into_iter().map(|root| Tree {
            root,
            repairs: repairs.clone(),
            is_unclosed,
            is_fenced: block.is_fenced,
        }));
    }
    Ok(trees)
}

/// Whether the reply ends in an open fence that only repeats the start of an earlier one.
fn is_unfinished_copy(block: &Block, blocks: &[Block]) -> bool {
    let is_original = |other: &Block| {
        other.is_fenced && !other.is_last && other.text.starts_with(block.text.trim_end())
    };
    block.is_last && block.is_fenced && blocks.iter().any(is_original)
}

fn documents<'a>(
    parser: Parser,
    text: &'a str,
    keys: Keys,
    bytes_repeated: &mut usize,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Problem> {
    let read = match parser {
        Parser::Tolerant => Err(Failure::Malformed),
        Parser::WellFormed => match simple::document(text) {
            Some(record) => Ok(vec![record]),
            None => well_formed::documents(text, keys, false, bytes_repeated, repairs),
        },
    };
    let read = match read {
        Err(Failure::Malformed) => indented::documents(text, keys, bytes_repeated, repairs),
        read => read,
    };
    read.map_err(|failure| match failure {
        Failure::Malformed => {
            Problem::new(ProblemCode::Syntax, "", "the reply is not valid YAML or JSON")
        }
        Failure::NotData => Problem::new(
            ProblemCode::Syntax,
            "",
            "the reply has a YAML tag, or a key that is not text",
        ),
        Failure::TooDeep => Problem::too_complex(format!(
            "the reply is nested too deeply: the limit is {} levels",
            limits::DEPTH
        )),
        Failure::TooRepetitive => Problem::too_complex(format!(
            "the aliases in the reply repeat too much: the limit is {} bytes",
            limits::ALIAS_BYTES
        )),
    })
}

/// Marks a last value that has no closing quote, comment or line break to show that it is whole.
fn mark_end(last: &mut Node, block: &Block) {
    let Node::Scalar(scalar) = last else { return };
    let written = block.text.trim_end();
    let has_break = block.text.ends_with('\n');
    let is_open = match scalar.style {
        Style::Plain => !has_break && !scalar.text.contains("  # "),
        Style::Block => !has_break || block.is_fenced,
        Style::Single | Style::Double => false,
    };
    if scalar.is_absent() {
        if written.ends_with([':', '-', '|', '>']) && (block.is_fenced || !has_break) {
            *last = Node::Cut;
        }
    } else if is_open && scalar.end == End::Sure && written.ends_with(scalar.source.trim_end()) {
        scalar.end = if block.is_fenced { End::Unclosed } else { End::Last };
    } else if is_open && scalar.end == End::Sure && written.ends_with([']', '}']) {
        scalar.end = End::InBrackets;
    }
}
