//! Tells a file's encoding from its bytes, and gives its text in one form.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::diagnostic::{Code, Diagnostic};

/// DOS programs end a text with it.
const CTRL_Z: u8 = 0x1A;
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

pub(super) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    if let Some((_, kind, hint)) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(
            Diagnostic::error(Code::NotText, format!("this file is {kind}, not text")).with_hint(*hint)
        );
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, UTF_16LE),
        [0xFE, 0xFF, ..] => utf16(bytes, UTF_16BE),
        _ => unmarked_utf16(bytes).and_then(|order| utf16(bytes, order)).or_else(|| eight_bit(bytes)),
    };
    let tidy = text.as_deref().map(|text| text.trim_end_matches(['\0', char::from(CTRL_Z)]));
    match tidy.filter(|text| is_text(text) && !(text.is_empty() && bytes.starts_with(&[0]))) {
        Some(text) => Ok(composed(with_plain_lines(text))),
        None => {
            Err(Diagnostic::error(Code::NotText, "this file does not hold text: it is binary, or damaged")
                .with_hint("save it as UTF-8 text"))
        }
    }
}

/// The text with each accent joined to its letter (NFC), as keyboards type it.
pub(crate) fn composed(text: String) -> String {
    // Nothing below U+0300, whose first byte is 0xCC, ever changes or joins the letter before it.
    let is_composed = text.bytes().max() < Some(0xCC) || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if is_composed { text } else { text.nfc().collect() }
}

/// The text with one kind of line end and no byte order mark. Files that were joined have marks in the middle.
fn with_plain_lines(text: &str) -> String {
    // A mark that was read as Windows-1252 and saved again.
    let mut text = text.trim_start_matches('\u{FEFF}').trim_start_matches("ï»¿").to_owned();
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.contains("\u{FEFF}") { text.replace('\u{FEFF}', "") } else { text }
}

fn control_count(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte < 0x20 && !matches!(byte, b'\t'..=b'\r' | 0x1B)).count()
}

/// A text may hold a few control characters, but no NUL.
fn is_text(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    !text.contains('\0') && control_count(sample) * 4 <= sample.len()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<Cow<'_, str>> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().map(|&bytes| char::from_u32(unit(bytes))).collect()
}

fn utf16<'a>(bytes: &'a [u8], order: &'static Encoding) -> Option<Cow<'a, str>> {
    let bytes = match bytes {
        [whole @ .., CTRL_Z | b'\n'] if whole.len() % 2 == 0 => whole,
        _ => bytes,
    };
    order.decode_without_bom_handling_and_without_replacement(bytes)
}

/// The byte order of UTF-16 with no mark, whose ASCII characters all have their zero on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    if !sample.contains(&0) {
        return None;
    }
    let (units, _) = sample.as_chunks();
    [(UTF_16LE, 0), (UTF_16BE, 1)].into_iter().find_map(|(order, low): (_, usize)| {
        let count = |low: usize, wanted: fn(&u8) -> bool| {
            units.iter().filter(|unit: &&[u8; 2]| unit[1 - low] == 0 && wanted(&unit[low])).count()
        };
        let is_ascii = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let is_western =
            count(low, is_ascii) * 3 > units.len() && count(low, is_ascii) > count(1 - low, is_ascii);
        // Other scripts have little ASCII, but they do have line ends.
        let has_lines = count(low, is_line_end) > 1 + count(1 - low, is_line_end);
        (is_western || has_lines).then_some(order)
    })
}

fn eight_bit(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text.into());
    }
    let length = bytes.iter().rposition(|&byte| byte != 0 && byte != CTRL_Z).map_or(0, |last| last + 1);
    let bytes = &bytes[..length];
    // One random byte in ten is a control character.
    if control_count(bytes) * 40 > bytes.len() {
        return None;
    }
    if is_mostly_utf8(bytes) {
        let parts = bytes
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), read_as(WINDOWS_1252, chunk.invalid())]);
        return Some(parts.collect::<String>().into());
    }
    let first_accent = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(1);
    let sample = &bytes[first_accent..bytes.len().min(first_accent + SAMPLE)];
    let has_old_mac_lines = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    let encoding = if is_another_script(sample) {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        detector.guess(None, Utf8Detection::Deny)
    } else if oddities(&read_as(MACINTOSH, sample))
        < oddities(&read_as(WINDOWS_1252, sample)) + usize::from(has_old_mac_lines)
    {
        MACINTOSH
    } else {
        WINDOWS_1252
    };
    Some(read_as(encoding, bytes))
}

fn read_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

/// Whether it is UTF-8 with some stray bytes, as when a line was pasted in by an older program.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut western, mut stray) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        stray += chunk.invalid().len();
        for character in chunk.valid().chars().filter(|character| !character.is_ascii()) {
            valid += 1;
            western +=
                usize::from(matches!(character, '\u{A0}'..='œ' | '\u{2000}'..='\u{20AC}' | '\u{FEFF}'));
        }
    }
    // Other encodings spell valid UTF-8 by chance, but rarely these characters.
    valid > stray * 2 || (western * 2 > valid && western * 50 >= stray)
}

/// Whether most bytes beyond ASCII stand in runs, as the letters of Cyrillic, Greek or Japanese words do.
fn is_another_script(sample: &[u8]) -> bool {
    let (mut all, mut in_words) = (0, 0);
    for run in sample.split(u8::is_ascii) {
        all += run.len();
        // A rule of dashes is no word.
        if run.len() >= 4 && run.iter().any(|&byte| byte != run[0]) {
            in_words += run.len();
        }
    }
    in_words >= 8 && in_words * 2 > all
}

/// How many characters stand where no writer would put them.
fn oddities(text: &str) -> usize {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    let is_odd = |window: &&[char]| {
        let &[before, character, after] = *window else { return false };
        let is_inside_word = before.is_alphabetic() && after.is_alphabetic();
        match character {
            _ if character.is_ascii() => false,
            '’' | '–' | '—' | '…' | '\u{A0}' | '\u{AD}' | '×' | '·' | '´' => false,
            'ˆ'
            | '˜'
            | 'ƒ'
            | '‰'
            | '‚'
            | 'ı'
            | 'ª'
            | '\u{2C7}'..='\u{2DD}'
            | '\u{2200}'..='\u{25CA}'
            | '\u{F8FF}' => true,
            _ if character.is_uppercase() => {
                before.is_lowercase() || (matches!(character, 'Ž' | 'Ò' | 'Ð') && !before.is_alphabetic())
            }
            _ if character.is_lowercase() => before.is_uppercase() && after.is_uppercase(),
            _ => character.is_control() || is_inside_word,
        }
    };
    characters.windows(3).filter(is_odd).count()
}
