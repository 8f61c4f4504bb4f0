//! Markup and programs that Sortes does not read. Taken as a list, each line of their source would be an entry.

use std::sync::LazyLock;

use regex::Regex;
use sortes::{Code, Diagnostic, Error, Source};

use crate::common::text::lines_with_offsets;

/// How many lines of a file are looked at.
const SAMPLE_LINES: usize = 400;

/// What each kind is called, the lines that show it, and the percentage of a file's lines that must be such.
const KINDS: [(&str, &str, usize); 9] = [
    ("XML", r"^<\?xml|^<(?:svg|rss|root)[ >]", 0),
    ("XML", r"^</[[:word:]:.-]+>$|^<[[:word:]:.-]+[^<>]*(?:/>|>.*</[[:word:]:.-]+>)$", 40),
    ("LaTeX", r"^\\(?:begin\{|documentclass|item\b|(?:sub)*section\*?\{)", 0),
    ("the markup of a wiki", r"^\{\|(?:\s|class|$)|^\[\[/?(?:table|row|cell)\b|^\^ .* \^$|^\|\|.*\|\|$", 0),
    ("AsciiDoc", r"^\|={3,}$", 0),
    ("reStructuredText", r"^\.\. [[:word:]-]+::", 0),
    ("a program", r"^<\?php|^#!/", 0),
    (
        "a program",
        r#"^(?:export |local |const |var |let )?[[:word:].$]+(?::[^=]+)? ?= ?[\[{(]|^(?:def|function|class|import|from|return|INSERT INTO|CREATE TABLE) .*[:;{(]$|^[\]})]+[;,]?$|(?:\);|[{\[]|[\]}],)$|^["'].*["'],$"#,
        40,
    ),
    ("a file of settings", r"^\[[[:word:] .-]+\]$|^[[:word:].-]+ ?= ?[\x22\[0-9]", 90),
];

/// Refuses a text of such a kind.
pub(super) fn refuse(source: &Source) -> Result<(), Error> {
    static SIGNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        KINDS.iter().map(|(_, signs, _)| Regex::new(signs).expect("the pattern is valid")).collect()
    });
    let lines = lines_with_offsets(source.text()).filter(|(_, line)| !line.trim().is_empty());
    let lines: Vec<(usize, &str)> = lines.take(SAMPLE_LINES).collect();
    // Most tables hold none of these marks, and are spared the making of the patterns.
    if !lines.iter().any(|(_, line)| {
        line.contains(['<', '\\', '{', '[', '=', '^']) || line.starts_with(['|', '.', '#', '"', '\''])
    }) {
        return Ok(());
    }
    for ((kind, _, percentage), signs) in KINDS.iter().zip(&*SIGNS) {
        let shown: Vec<_> = lines.iter().filter(|(_, line)| signs.is_match(line.trim())).collect();
        let is_enough = *percentage == 0
            || shown.len() * 100 >= lines.len() * percentage && (shown.len() > 1 || lines.len() == 1);
        if let Some((start, line)) = shown.first().filter(|_| is_enough) {
            let error = Diagnostic::error(
                Code::UnreadMarkup,
                format!("this file looks like {kind}, which Sortes does not read"),
            );
            let hint = "copy the table as it is shown, and paste that into a text file; --from text makes each line an entry";
            return Err(error.at(source, Some((*start..start + line.len()).into())).with_hint(hint).into());
        }
    }
    Ok(())
}
