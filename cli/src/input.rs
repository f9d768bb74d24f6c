//! The one place where files and standard input become text.
//!
//! UTF-8 and UTF-16 are read, with or without a byte order mark, and a line may end in LF, CRLF
//! or CR. Anything else that a person gives is refused by name, never replaced or guessed at.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use crate::error::{Error, Result};

/// Room for the core's largest text with every character escaped as JSON.
const MAX_BYTES: usize = 16 << 20;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    fn detect(start: &[u8]) -> Result<Self> {
        match start {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
                Err(Error::new("invalid_text", "UTF-32 is not supported; save it as UTF-8"))
            }
            [0xFF, 0xFE, ..] | [0xFF] | [1..=0xFF, 0, ..] => Ok(Self::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] | [0xFE] | [0, 1..=0xFF, ..] => Ok(Self::Utf16(u16::from_be_bytes)),
            _ => Ok(Self::Utf8),
        }
    }

    fn width(self) -> usize {
        match self {
            Self::Utf8 => 1,
            Self::Utf16(_) => 2,
        }
    }

    fn decode(self, bytes: Vec<u8>) -> Result<String> {
        let invalid = |cause: String| Error::new("invalid_text", cause + "; save it as UTF-8");
        match self {
            Self::Utf8 => String::from_utf8(bytes).map_err(|error| {
                let at = error.utf8_error().valid_up_to();
                invalid(format!(
                    "invalid UTF-8 at byte {} (0x{:02X})",
                    at + 1,
                    error.as_bytes()[at]
                ))
            }),
            Self::Utf16(unit) => {
                let (pairs, []) = bytes.as_chunks() else {
                    return Err(invalid("invalid UTF-16: it ends in half a character".into()));
                };
                char::decode_utf16(pairs.iter().copied().map(unit))
                    .collect::<Result<_, _>>()
                    .map_err(|error| {
                        let unit = error.unpaired_surrogate();
                        invalid(format!("invalid UTF-16: lone surrogate 0x{unit:04X}"))
                    })
            }
        }
    }
}

pub struct Line {
    pub number: usize,
    /// A line that can't be decoded spoils no other.
    pub text: Result<String>,
}

/// Reads no further than it must, so the other end of a pipe can wait for each reply.
pub struct Input {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    encoding: Option<Encoding>,
    lines_read: usize,
    after_cr: bool,
    line_ended: bool,
    /// Whether the rest of a line that was too long is still to be skipped.
    in_long_line: bool,
}

impl Input {
    pub fn stdin() -> Self {
        Self::new("standard input".into(), io::stdin())
    }

    /// The path `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdin());
        }
        let file = File::open(path).map_err(|error| Error::from(error).at(path.display()))?;
        Ok(Self::new(path.display().to_string(), file))
    }

    fn new(name: String, reader: impl Read + 'static) -> Self {
        let reader = BufReader::new(Box::new(reader) as Box<dyn Read>);
        Self {
            name,
            reader,
            encoding: None,
            lines_read: 0,
            after_cr: false,
            line_ended: false,
            in_long_line: false,
        }
    }

    /// Everything, with LF between the lines and none after the last.
    pub fn text(mut self) -> Result<String> {
        self.joined_lines()
    }

    /// Everything, with the last line's ending if it has one, which a YAML block keeps.
    pub fn whole_text(mut self) -> Result<String> {
        Ok(self.joined_lines()? + if self.line_ended { "\n" } else { "" })
    }

    fn joined_lines(&mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(line) = self.line()? {
            if line.number > 1 {
                text.push('\n');
            }
            text += &self.text_of(line)?;
            if text.len() > MAX_BYTES {
                return Err(too_large().at(&self.name));
            }
        }
        Ok(text)
    }

    /// The next line that is not blank.
    pub fn filled_line(&mut self) -> Result<Option<Line>> {
        while let Some(line) = self.line()? {
            if !line.text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The line's text, or its error with the place.
    pub fn text_of(&self, line: Line) -> Result<String> {
        line.text.map_err(|error| error.at(format_args!("{}, line {}", self.name, line.number)))
    }

    fn line(&mut self) -> Result<Option<Line>> {
        self.read_line().map_err(|error| error.at(&self.name))
    }

    fn read_line(&mut self) -> Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => match self.reader.fill_buf()? {
                [] => return Ok(None),
                start => *self.encoding.insert(Encoding::detect(start)?),
            },
        };
        let Some(bytes) = self.read_bytes(encoding)? else { return Ok(None) };
        self.lines_read += 1;
        let text = if bytes.len() > MAX_BYTES { Err(too_large()) } else { encoding.decode(bytes) };
        // Joining files leaves a byte order mark on later lines too.
        let text = text.map(|text| text.trim_start_matches('\u{FEFF}').to_owned());
        Ok(Some(Line { number: self.lines_read, text }))
    }

    /// One line's bytes. It stops just past the limit, since the line may never end.
    fn read_bytes(&mut self, encoding: Encoding) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        let mut pair = [0; 2];
        let mut filled = 0;
        for byte in self.reader.by_ref().bytes() {
            pair[filled] = byte?;
            filled = (filled + 1) % encoding.width();
            let unit = match encoding {
                Encoding::Utf8 => pair[0].into(),
                Encoding::Utf16(unit) if filled == 0 => unit(pair),
                Encoding::Utf16(_) => continue,
            };
            let after_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            self.line_ended = matches!(unit, LF | CR);
            match unit {
                LF if after_cr => {}
                _ if self.in_long_line => self.in_long_line = !self.line_ended,
                LF | CR => return Ok(Some(line)),
                _ => line.extend(&pair[..encoding.width()]),
            }
            if line.len() > MAX_BYTES {
                self.in_long_line = true;
                return Ok(Some(line));
            }
        }
        line.extend(&pair[..filled]);
        Ok((!line.is_empty() && !self.in_long_line).then_some(line))
    }
}

pub struct End {
    pub text: String,
    pub is_whole: bool,
}

/// About the last `most` bytes of a file. They may start within a character, so here bad bytes are replaced.
pub fn end_of(path: &Path, most: u64) -> io::Result<End> {
    let metadata = path.metadata()?;
    // Opening a pipe would wait for a writer.
    if !metadata.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut file = BufReader::new(File::open(path)?);
    let encoding = Encoding::detect(file.fill_buf()?).unwrap_or(Encoding::Utf8);
    let start = metadata.len().saturating_sub(most).next_multiple_of(encoding.width() as u64);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    let text = match encoding {
        Encoding::Utf8 => String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
        Encoding::Utf16(unit) => {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
        }
    };
    Ok(End { text, is_whole: start == 0 })
}

fn too_large() -> Error {
    Error::new("too_large", format_args!("larger than the limit of {} MiB", MAX_BYTES >> 20))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(bytes: impl Into<Vec<u8>>) -> Input {
        Input::new("file".into(), io::Cursor::new(bytes.into()))
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_to_save_a_file_gives_the_same_text() {
        // In UTF-16, each of these Chinese characters holds the byte of a line end.
        let plain = "fix 上不 🙂\n\nnow";
        for mark in ["", "\u{FEFF}"] {
            for end in ["\n", "\r\n", "\r"] {
                let text = format!("{mark}{}{end}", plain.replace('\n', end));
                let forms = [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)];
                for bytes in forms.into_iter().chain([text.into_bytes()]) {
                    assert_eq!(input(bytes).text().unwrap(), plain);
                }
            }
        }
    }

    #[test]
    fn bad_bytes_are_named() {
        for (bytes, cause) in [
            (&b"ok\ncaf\xE9"[..], "file, line 2: invalid UTF-8 at byte 4 (0xE9)"),
            (b"\xFF\xFEa\0\x3D\xD8", "lone surrogate 0xD83D"),
            (b"\xFF\xFEa\0b", "half a character"),
            (b"\xFF\xFE\0\0a\0\0\0", "UTF-32"),
        ] {
            let message = input(bytes).text().unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn an_endless_file_is_refused() {
        let error = Input::new("file".into(), io::repeat(0)).whole_text().unwrap_err();
        assert!(error.to_string().contains("16 MiB"), "{error}");
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let mut input = input("a".repeat(MAX_BYTES + 9) + "\n \nnext");
        let first = input.filled_line().unwrap().unwrap();
        assert!(first.text.unwrap_err().to_string().contains("16 MiB"));
        let next = input.filled_line().unwrap().unwrap();
        assert_eq!((next.number, next.text.unwrap().as_str()), (3, "next"));
    }
}
