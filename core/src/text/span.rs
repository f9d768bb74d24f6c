//! Places in a text, in each host's string unit.

data! {
    /// A range within a text. It counts bytes in Rust, UTF-16 units in JavaScript, and code points
    /// in Python and the command.
    #[derive(Copy, Default)]
    pub struct Span {
        /// The index at which the range starts.
        pub start: usize,
        /// The index just past the range's end.
        pub end: usize,
    }
}

/// The unit in which a programming language indexes strings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpanUnit {
    /// UTF-8 bytes, as in Rust.
    Bytes,
    /// UTF-16 units, as in JavaScript.
    Utf16,
    /// Code points, as in Python.
    CodePoints,
}

impl Span {
    /// This span of bytes of `text`, in another unit.
    pub(crate) fn in_unit(self, unit: SpanUnit, text: &str) -> Self {
        let measure = |bytes: usize| {
            let head = text.get(..bytes).unwrap_or(text);
            match unit {
                SpanUnit::Bytes => bytes,
                SpanUnit::Utf16 => head.encode_utf16().count(),
                SpanUnit::CodePoints => head.chars().count(),
            }
        };
        Self { start: measure(self.start), end: measure(self.end) }
    }
}
