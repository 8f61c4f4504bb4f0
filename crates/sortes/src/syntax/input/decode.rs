//! Turns a file's bytes into text, with one kind of line end and one way to write an accent.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::diagnostic::{Code, Diagnostic, Error};
use crate::text::excerpt;
use crate::text::unicode;

/// The encoding of files that are not UTF-8 and have no byte order mark, by one of its labels on the web.
///
/// ```
/// assert_eq!("latin2".parse::<sortes::Encoding>()?.to_string(), "iso-8859-2");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Diagnostic::error(Code::BadEncoding, format!("there is no encoding named \"{}\"", excerpt(label)))
                .with_hint("use a label such as windows-1250, iso-8859-7, macintosh, shift_jis or utf-16le")
                .into()
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.name().to_lowercase())
    }
}

/// DOS programs end a text with it.
const CTRL_Z: char = '\u{1A}';
/// Enough of a file to guess its encoding from.
const SAMPLE: usize = 64 << 10;

/// How files that are often taken for tables start, what they are, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 7] = [
    (b"%PDF-", "a PDF", "copy the table out of it, and paste it into a text file"),
    (b"PK\x03\x04", "a zip archive or an office document", "unzip it, or save the table as text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an office document", "save the table as text or CSV"),
    (b"\x1F\x8B", "a gzip archive", "unpack it first"),
    (b"\x89PNG", "an image", "type the table into a text file"),
    (b"\xFF\xD8\xFF", "an image", "type the table into a text file"),
    (b"SQLite format 3\0", "a database or a journal", "give a file of tables in its place"),
];

pub(super) fn decode(bytes: &[u8], asked: Option<Encoding>) -> Result<String, Diagnostic> {
    if let Some((_, kind, hint)) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(
            Diagnostic::error(Code::NotText, format!("this file is {kind}, not text")).with_hint(*hint)
        );
    }
    // UTF-16 with no mark can pass for UTF-8 that is full of zeros.
    let encoding = match (str::from_utf8(bytes), asked) {
        (Ok(text), _) if !text.contains('\0') => encoding_rs::UTF_8,
        (_, Some(asked)) => asked.0,
        (Ok(_), None) => encoding_rs::UTF_8,
        (Err(_), None) => guess(bytes),
    };
    let (text, _, has_errors) = encoding.decode(bytes);
    let text = text.trim_end_matches(['\0', CTRL_Z]);
    if has_errors || is_binary(text) || (text.is_empty() && bytes.starts_with(&[0])) {
        let message = "this file does not hold text: it is binary, damaged or in another encoding";
        return Err(Diagnostic::error(Code::NotText, message)
            .with_hint("save it as UTF-8 text, or name its encoding"));
    }
    // However long a blank file is, no reader need go through it.
    let is_blank = text.trim_start_matches('\u{FEFF}').trim_ascii_start().is_empty();
    Ok(if is_blank { String::new() } else { composed(with_plain_lines(text)) })
}

/// The likeliest encoding, which is a Western one where the bytes leave a doubt.
fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let sampled = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sampled], sampled == bytes.len());
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// As [`unicode::composed`], with no copy of a text that is composed already.
pub(crate) fn composed(text: String) -> String {
    match unicode::composed(&text) {
        std::borrow::Cow::Owned(changed) => changed,
        std::borrow::Cow::Borrowed(_) => text,
    }
}

/// The text with one kind of line end and no byte order mark. Files that were joined have marks in the middle.
fn with_plain_lines(text: &str) -> String {
    let mut text = text.replace('\u{FEFF}', "");
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

/// A text holds no NUL and few control characters. In random bytes, one in ten is a control character.
fn is_binary(text: &str) -> bool {
    const FEW: usize = 4;
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls =
        sample.iter().filter(|&&byte| byte < 0x20 && !matches!(byte, b'\t'..=b'\r' | 0x1B)).count();
    text.contains('\0') || (controls > FEW && controls * 100 > sample.len())
}
