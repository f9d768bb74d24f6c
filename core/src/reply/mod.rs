//! A model's raw text to trees, with the repairs made.
//!
//! Each stage mends its own kind of fault, so faults may come in any mix:
//!
//! 1. `reasoning` drops the model's thinking.
//! 2. `blocks` splits the rest at its code fences.
//! 3. `well_formed` reads a block with a YAML library, unless `simple` can. If that fails or would
//!    lose words, `indented` and `flow` read it, and note what they forgive.
//! 4. A `Scalar` stays text until the artifact asks for it as prose, a name, a path or a token.

mod blocks;
mod escapes;
mod flow;
mod indented;
mod line;
mod problem;
mod quotes;
mod reasoning;
mod scalar;
mod simple;
mod tree;
mod well_formed;
pub(crate) mod words;

pub use problem::{Problem, ProblemCode};
pub(crate) use reasoning::without_reasoning;
pub(crate) use scalar::{Doubt, End, Scalar, Sense, Style, is_yes_or_no};
pub(crate) use tree::{Entry, Keys, Node, letters, same_name, starts_name};

use crate::limits;
use blocks::Block;
use well_formed::Failure;

/// A map or a list that was found in a reply.
#[derive(Debug)]
pub(crate) struct Tree<'a> {
    pub root: Node<'a>,
    /// What was mended in its block.
    pub repairs: Repairs,
    /// Whether the reply ends with it, inside a fence.
    pub is_unclosed: bool,
}

/// The kinds of fault that were mended, each listed once.
#[derive(Debug, Default, Clone)]
pub(crate) struct Repairs(Vec<(ProblemCode, &'static str)>);

impl Repairs {
    fn add(&mut self, code: ProblemCode, message: &'static str) {
        if !self.0.contains(&(code, message)) {
            self.0.push((code, message));
        }
    }

    fn extend(&mut self, other: Self) {
        other.0.into_iter().for_each(|(code, message)| self.add(code, message));
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().map(|&(code, message)| Problem::new(code, "", message))
    }
}

/// Every tree in an answer that [`without_reasoning`] gave, in order.
///
/// Unless the host knows that the answer `is_complete`, its last value is marked as perhaps cut off.
pub(crate) fn trees<'a>(
    answer: &'a str,
    keys: Keys,
    is_complete: bool,
) -> Result<Vec<Tree<'a>>, Problem> {
    let blocks = blocks::split(answer, keys);
    limits::check_parts("the reply", blocks.iter().map(|block| block.text))
        .map_err(Problem::too_complex)?;
    let (mut trees, mut copied) = (Vec::new(), 0);
    for block in blocks.iter().filter(|block| !is_unfinished_copy(block, &blocks)) {
        let mut repairs = Repairs::default();
        let mut roots = documents(block.text, keys, &mut copied, &mut repairs)?;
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
        let is_unclosed = may_be_cut && block.is_fenced;
        trees.extend(roots.into_iter().map(|root| Tree {
            root,
            repairs: repairs.clone(),
            is_unclosed,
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
    text: &'a str,
    keys: Keys,
    copied: &mut usize,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Problem> {
    if let Some(record) = simple::document(text) {
        return Ok(vec![record]);
    }
    let read = match well_formed::documents(text, keys, copied, repairs) {
        Err(Failure::Malformed) => indented::documents(text, keys, repairs),
        read => read,
    };
    read.map_err(|failure| match failure {
        Failure::Malformed => {
            Problem::new(ProblemCode::Syntax, "", "the reply is not valid YAML or JSON")
        }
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
    if scalar.source.is_empty() && scalar.is_null() {
        if written.ends_with([':', '-', '|', '>']) && (block.is_fenced || !has_break) {
            *last = Node::Cut;
        }
    } else if is_open && scalar.end == End::Sure && written.ends_with(scalar.source.trim_end()) {
        scalar.end = if block.is_fenced { End::Unclosed } else { End::Last };
    } else if is_open && scalar.end == End::Sure && written.ends_with([']', '}']) {
        scalar.end = End::InBrackets;
    }
}
