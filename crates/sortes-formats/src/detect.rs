//! Tells a file's format from its content, and hands it to that format's reader.

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error, Input, Node, Source, read_data, read_data_with_repeats};

use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::grammars::{hex_describe, perchance, tracery};
use crate::tabular::draft::into_document;
use crate::tabular::loose_data::is_home_made;
use crate::tabular::sniff_text::{self, Asked};
use crate::tabular::workbook;
use crate::tools::{datasworn, foundry, inspiration_pad, mythic, roll20};

/// The files of a folder that are worth opening.
pub(crate) const EXTENSIONS: &[&str] = &[
    "",
    "bbcode",
    "csv",
    "db",
    "fods",
    "ipt",
    "htm",
    "html",
    "json",
    "ldb",
    "log",
    "markdown",
    "md",
    "ods",
    "perchance",
    "psv",
    "rdm",
    "sst",
    "tab",
    "table",
    "text",
    "tsv",
    "txt",
    "xls",
    "xlsm",
    "xlsx",
    "yaml",
    "yml",
    "zip",
];

/// A format that is written in YAML or JSON: its test, and its reader.
type DataFormat = (Format, fn(&Node) -> bool, fn(&Input<'_>, &Node) -> Result<Document, Error>);
/// A format with a syntax of its own: its test, and its reader.
type LineFormat = (Format, fn(&str) -> bool, fn(&Input<'_>) -> Result<Document, Error>);

/// Tried in order.
const DATA_FORMATS: &[DataFormat] = &[
    (Format::Mythic, mythic::recognises, mythic::read),
    (Format::Foundry, foundry::recognises, foundry::read),
    (Format::Datasworn, datasworn::recognises, datasworn::read),
    (Format::Tracery, tracery::recognises, tracery::read),
];

/// Tried in order, before YAML and JSON.
const LINE_FORMATS: &[LineFormat] = &[
    (Format::Foundry, foundry::nedb::recognises, foundry::nedb::read),
    (Format::Roll20, roll20::recognises, roll20::read),
    (Format::InspirationPad, inspiration_pad::recognises, inspiration_pad::read),
    (Format::HexDescribe, hex_describe::recognises, hex_describe::read),
    (Format::Perchance, perchance::recognises, perchance::read),
];

const SORTES_KEYS: [&str; 6] = ["lists", "tables", "generators", "list", "table", "generator"];

/// The file's definitions, or `None` for a Sortes document.
///
/// The format `asked` for gives way to a workbook and a Sortes document, and in a folder to any other plain case.
pub(crate) fn read(input: &Input<'_>, wishes: &Asked) -> Result<Option<Document>, Error> {
    let asked = wishes.format;
    let layout = &wishes.layout;
    let extension = input.extension();
    if let Some(answer) = foundry::read_pack_file(input) {
        return answer.map(Some);
    }
    if workbook::recognises(input.bytes()) {
        let is_stray = input.is_in_folder() && extension.is_empty();
        return workbook::read(input, layout)
            .or_else(|error| if is_stray { Ok(nothing(input)) } else { Err(error) })
            .map(Some);
    }
    if input.is_in_folder() && is_for_other_programs(input) {
        return Ok(Some(nothing(input)));
    }
    let source = match text_of(input) {
        // Spreadsheets leave `~$` files beside those that are open.
        Err(_)
            if input.is_in_folder()
                && (matches!(&*extension, "" | "db" | "ldb") || input.stem().starts_with("~$")) =>
        {
            return Ok(Some(nothing(input)));
        }
        source => source?,
    };
    if inspiration_pad::EXTENSIONS.contains(&&*extension) && (asked.is_none() || input.is_in_folder()) {
        return inspiration_pad::read(input).map(Some);
    }
    let text = source.text();
    let claims_data = matches!(&*extension, "json" | "jsonc" | "yaml" | "yml");
    if !claims_data && !text.starts_with(['{', '[']) {
        sniff_text::check_length(&source)?;
    }
    // A sheet that was saved with nothing in it.
    if !claims_data && text.bytes().all(|byte| matches!(byte, b',' | b';' | b'|' | b'\t' | b' ' | b'\n')) {
        return into_document(input, Format::Text, Vec::new(), Reading::new(&source)).map(Some);
    }
    let is_home_made =
        || !input.is_in_folder() && read_data(input).is_ok_and(|root| is_home_made(&root, text));
    if asked == Some(Format::Sortes) && !input.is_in_folder()
        || is_sortes_document(text, claims_data) && !is_home_made()
    {
        return Ok(None);
    }
    let forced = asked.filter(|_| !input.is_in_folder());
    if forced.is_none() && perchance::fenced_lists(text).is_some() {
        return sniff_text::read_if_plain(input, &source, layout)
            .map_or_else(|| perchance::read(input), Ok)
            .map(Some);
    }
    // In a folder, a note that quotes some JSON is still a note.
    if asked.is_none() && (claims_data || !input.is_in_folder()) && sortes::is_fenced_data(text) {
        return read_as_data(input, wishes, None);
    }
    let is_data = looks_like_json(text) || claims_data || looks_like_yaml(text);
    let named = asked
        .filter(|_| !is_data && !sniff_text::is_claimed(&extension))
        .or(forced)
        .or(extension.parse().ok().filter(|_| asked.is_none()));
    let is_open = |format: &Format| forced.is_none_or(|forced| forced == *format);
    let recognised = LINE_FORMATS.iter().find(|(format, recognises, _)| is_open(format) && recognises(text));
    let is_data_format = |format: Format| DATA_FORMATS.iter().any(|known| known.0 == format);
    // In a folder, a file that shows no sign of Roll20's commands plainly holds none.
    let named = named.filter(|format| *format != Format::Roll20 || !input.is_in_folder());
    let by_name =
        || LINE_FORMATS.iter().find(|(format, ..)| Some(*format) == named && !is_data_format(*format));
    if let Some((_, _, read)) = recognised.or_else(by_name) {
        return read(input).map(Some);
    }
    let wants_data = forced.is_some_and(|forced| forced != Format::Mythic && is_data_format(forced));
    if wants_data || (is_data && forced.is_none_or(is_data_format)) {
        match read_as_data(input, wishes, forced) {
            Ok(Some(document)) => return Ok(Some(document)),
            // A table saved under the wrong extension is read, but broken JSON or YAML is never taken for a list.
            unread if claims_data && !looks_like_json(text) && !looks_like_yaml(text) => {
                return sniff_text::read_if_plain(input, &source, layout)
                    .map_or(unread, |document| Ok(Some(document)));
            }
            unread if wants_data || claims_data || looks_like_json(text) => return unread,
            _ => {}
        }
    }
    if forced == Some(Format::Spreadsheet) {
        return workbook::read(input, layout).map(Some);
    }
    sniff_text::read(input, &source, wishes).map(Some)
}

fn read_as_data(input: &Input<'_>, asked: &Asked, forced: Option<Format>) -> Result<Option<Document>, Error> {
    let root = read_data(input).or_else(|error| {
        // Grammars are written for JavaScript, which lets a key be written twice.
        let is_grammar = |root: &Node| forced.map_or(tracery::recognises(root), |to| to == Format::Tracery);
        read_data_with_repeats(input).ok().filter(is_grammar).ok_or(error)
    })?;
    let with_format =
        |wanted: Option<Format>| DATA_FORMATS.iter().find(|(format, ..)| Some(*format) == wanted);
    let recognised = || DATA_FORMATS.iter().find(|(_, recognises, _)| recognises(&root));
    let is_sortes = || SORTES_KEYS.iter().any(|key| root.get(key).is_some());
    let found = with_format(forced)
        .or_else(recognised)
        .or_else(|| with_format(asked.format).filter(|_| !is_sortes()));
    if let Some((_, _, read)) = found {
        return read(input, &root).map(Some);
    }
    let loose = sniff_text::read_loose_data(input, &root, &asked.layout);
    if !input.is_in_folder() {
        return loose;
    }
    // A folder has JSON and YAML for many purposes, and almost all of it holds some list.
    let holds_lists =
        matches!(&*input.extension(), "json" | "yaml" | "yml") && loose.is_ok_and(|loose| loose.is_some());
    Ok(holds_lists.then(|| {
        let message =
            format!("{} is left out: in a folder, lists of no known format are not read", input.name());
        let warning = Diagnostic::warning(Code::NotADocument, message).in_file(input.name());
        let mut document = nothing(input);
        document.diagnostics.push(
            warning.with_hint("name this file itself, or convert it with `sortes convert FILE --to sortes`"),
        );
        document
    }))
}

/// Whether a file's name shows that it holds the settings of a package manager, a compiler or a website.
fn is_for_other_programs(input: &Input<'_>) -> bool {
    let stem = input.stem().to_lowercase();
    let first_word = stem.split(['.', '-']).next().unwrap_or_default();
    let names = "package tsconfig jsconfig composer bower deno manifest pnpm docker compose mkdocs _config renovate biome";
    let is_known = names.split(' ').any(|name| name == first_word)
        || stem.ends_with(".config")
        || stem.ends_with(".schema");
    // A file of tables may have such a name too.
    let has_tables = |root: Node| {
        SORTES_KEYS.iter().any(|key| root.get(key).is_some())
            || DATA_FORMATS.iter().any(|(_, recognises, _)| recognises(&root))
    };
    is_known
        && matches!(&*input.extension(), "json" | "yaml" | "yml")
        && !read_data(input).is_ok_and(has_tables)
}

fn nothing(input: &Input<'_>) -> Document {
    Document::new(Source::new(input.name(), ""), Format::Text.to_string())
}

/// The file's text, unless it is some other kind of bytes.
fn text_of(input: &Input<'_>) -> Result<Source, Error> {
    let refuse = |message: &str, hint: &str| {
        Err(Diagnostic::error(Code::NotText, message).in_file(input.name()).with_hint(hint).into())
    };
    if input.bytes().starts_with(b"%PDF-") {
        return refuse("this file is a PDF", "copy the table from it, and paste that into a text file");
    }
    if input.bytes().starts_with(b"{\\rtf") {
        return refuse("this file is rich text (RTF)", "save it as plain text");
    }
    let source = input.source()?;
    let is_noise = |c: &char| {
        (c.is_control() && !matches!(c, '\n' | '\t' | '\u{c}' | '\u{b}' | '\u{1b}' | '\u{7}' | '\u{1a}'))
            || *c == '\u{fffd}'
    };
    let sample = || source.text().chars().take(4_096);
    let noise = sample().filter(is_noise).count();
    if noise > 2 && noise * 25 > sample().count() {
        return refuse("this file does not hold text", "save the table as UTF-8 text, CSV, .xlsx or .ods");
    }
    Ok(source)
}

/// Whether the text is plainly a Sortes document, so that it need not be parsed here.
fn is_sortes_document(text: &str, claims_data: bool) -> bool {
    let is_key = |line: &str| {
        let Some((key, value)) = line.split_once(':') else { return false };
        // A page of text may start `table: Beasts` too.
        let has_body =
            || ["\nentries:", "\ntemplate", "\nfields:", "\nmap:"].iter().any(|body| text.contains(body));
        let opens_map = || value.trim().starts_with('{') || value.trim().is_empty() && text.contains("\n  ");
        SORTES_KEYS.contains(&key)
            && (claims_data || if key.ends_with('s') { opens_map() } else { has_body() })
    };
    // Mythic too keeps several tables under `tables`.
    !looks_like_json(text) && text.lines().any(is_key) && !text.contains("displayName")
}

fn looks_like_json(text: &str) -> bool {
    let opening = text.trim_start();
    let inside = opening.trim_start_matches(['{', '[', ' ', '\t', '\n']);
    let brackets = &opening[..opening.len() - inside.len()];
    let is_commented =
        (inside.starts_with("//") || inside.starts_with("/*")) && text.trim_end().ends_with('}');
    is_commented
        || !brackets.is_empty()
            && (inside.is_empty() || inside.starts_with('"') || matches!(inside.trim_end(), "}" | "]"))
}

/// Whether the text opens with a key, and the line after it is another key or is indented.
fn looks_like_yaml(text: &str) -> bool {
    let is_key = |line: &str| {
        line.split_once(':').is_some_and(|(key, value)| {
            key.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '_' | '$'))
                && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-$.".contains(c))
                && (value.is_empty() || value.starts_with(' '))
        })
    };
    let mut lines =
        text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#') && *line != "---");
    lines.next().is_some_and(is_key)
        && lines.next().is_none_or(|line| is_key(line) || line.starts_with([' ', '\t', '-']))
}
