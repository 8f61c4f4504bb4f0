//! The text of a file, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The name and decoded text of a file. Cloning it is cheap.
///
/// ```
/// let source = sortes::Source::new("inn.yaml", "list: inn\nentries: [ale]\n");
/// assert_eq!(source.line_and_column(19), (2, 10));
/// ```
#[derive(Clone, Default)]
pub struct Source(Arc<Shared>);

#[derive(Default)]
struct Shared {
    name: String,
    text: String,
    line_starts: OnceLock<Vec<usize>>,
}

/// A run of bytes in the text of a [`Source`].
///
/// ```
/// let span = sortes::Span::from(6..9);
/// assert_eq!(&"list: inn"[span.range()], "inn");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes, to index the text with.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: narrow(range.start), end: narrow(range.end.max(range.start)) }
    }
}

impl Source {
    /// A source with the name that messages give it, usually its path.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self(Arc::new(Shared { name: name.into(), text: text.into(), line_starts: OnceLock::new() }))
    }

    /// The name that messages give it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The line and the column of a byte offset, both counted from 1, columns in characters.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let offset = self.text().floor_char_boundary(offset);
        let (line, bytes) = self.line_at(offset);
        (line, self.text()[bytes.start..offset].chars().count() + 1)
    }

    /// The number of the line that holds an offset, and its bytes without the line break.
    pub(crate) fn line_at(&self, offset: usize) -> (usize, Range<usize>) {
        let text = self.text();
        let starts = self.0.line_starts.get_or_init(|| {
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= offset);
        let end = starts.get(line).map_or(text.len(), |next| next - 1);
        (line, starts[line - 1]..end)
    }

    /// Where `part` of a scalar's `value` stands in the file, given where the scalar is written.
    ///
    /// Quotes, escapes and folding make the two differ, so the value's non-blank characters are matched in order.
    pub(crate) fn locate(&self, scalar: Span, value: &str, part: Range<usize>) -> Span {
        let Some(written) = self.text().get(scalar.range()) else { return scalar };
        let opening = usize::from(written.starts_with(['"', '\'']) && written != value);
        let mut in_file = spelt(written, opening, opening == 1 && written.starts_with('"'));
        let mut found: Option<Range<usize>> = None;
        for (at, wanted) in value.char_indices().take_while(|&(at, _)| at < part.end) {
            if wanted.is_whitespace() || wanted.is_control() {
                continue;
            }
            let Some((bytes, _)) = in_file.find(|&(_, character)| character == wanted) else {
                return scalar;
            };
            if at >= part.start {
                let base = scalar.range().start;
                found = Some(found.map_or(base + bytes.start, |so_far| so_far.start)..base + bytes.end);
            }
        }
        found.map_or(scalar, Span::from)
    }
}

/// The characters of a scalar as written, from an offset on, each with its bytes.
fn spelt(written: &str, mut at: usize, has_escapes: bool) -> impl Iterator<Item = (Range<usize>, char)> {
    std::iter::from_fn(move || {
        let first = written[at..].chars().next()?;
        let escape = (has_escapes && first == '\\').then(|| unescaped(&written[at..])).flatten();
        let (length, character) = escape.unwrap_or((first.len_utf8(), first));
        at += length;
        Some((at - length..at, character))
    })
}

/// The length and the meaning of the YAML or JSON escape that a text starts with.
fn unescaped(text: &str) -> Option<(usize, char)> {
    let number = |digits: Range<usize>| u32::from_str_radix(text.get(digits)?, 16).ok();
    match text.as_bytes().get(1)? {
        b'x' => Some((4, char::from_u32(number(2..4)?)?)),
        b'U' => Some((10, char::from_u32(number(2..10)?)?)),
        b'u' => match char::from_u32(number(2..6)?) {
            Some(character) => Some((6, character)),
            None => {
                Some((12, char::decode_utf16([number(2..6)? as u16, number(8..12)? as u16]).next()?.ok()?))
            }
        },
        &mark @ (b'"' | b'\\' | b'/') => Some((2, char::from(mark))),
        // The others stand for blanks and control characters.
        other => other.is_ascii().then_some((2, ' ')),
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Source").field(&self.name()).finish()
    }
}
