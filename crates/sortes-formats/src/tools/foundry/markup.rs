//! Foundry's markup inside HTML: `[[2d4]]`, `[[/r 2d4]]{label}` and `@UUID[…]{label}`.

use sortes::definition::Piece;
use sortes::{Code, Span};

use super::origin::Origin;
use super::package::Known;
use super::result::OTHER_LINKS;
use super::{ASIDE, better_rolltables, is_id};
use crate::common::dice_notation::Notation;
use crate::common::grouped::WarningKind;
use crate::common::html::{TextNode, nodes};
use crate::common::import::{Import, joined, tidy};

const SHOWN_TABLES: WarningKind =
    WarningKind::note(Code::DroppedLink, "tables that a text only mentions are not rolled, as in Foundry");

/// Markup longer than this is taken for text, which keeps the search for its end short.
const LONGEST: usize = 400;

enum Mark<'a> {
    Text(&'a str),
    /// A formula that is rolled at once, and its label.
    Roll(&'a str, Option<&'a str>),
    /// A button, by the text on it.
    Button(String),
    Link(Mention<'a>),
}

/// A link inside a text.
struct Mention<'a> {
    written: &'a str,
    label: Option<&'a str>,
    /// The id of its document, or in an old link the name.
    target: &'a str,
    /// The type of its document, such as `Actor`.
    kind: &'a str,
}

impl Mention<'_> {
    /// Without a label Foundry shows the document's name, which an id does not tell.
    fn shown(&self, known: &Known<'_>) -> String {
        match self.label.or_else(|| known.name_of(self.target)) {
            Some(name) => name.to_owned(),
            None if is_id(self.target) => format!("[{} {}]", self.kind, self.target),
            None => self.target.to_owned(),
        }
    }
}

/// The ids that end links without a label, anywhere in a file.
pub(super) fn unlabelled_ids(file: &[u8]) -> Vec<String> {
    let ends = memchr::memchr_iter(b']', file).filter(|&end| file.get(end + 1) != Some(&b'{'));
    let ids = ends.filter_map(|end| str::from_utf8(file[..end].last_chunk::<17>()?).ok()?.strip_prefix('.'));
    ids.filter(|id| is_id(id)).map(str::to_owned).collect()
}

/// The HTML before a paragraph that Sortes added, and that paragraph.
pub(super) fn split_aside(html: &str) -> (&str, &str) {
    html.split_once(ASIDE).unwrap_or((html, ""))
}

/// HTML as text and dice. Its links are noted in `origin`.
pub(super) fn pieces(
    import: &mut Import,
    html: &str,
    span: Span,
    known: &Known<'_>,
    origin: &mut Origin,
) -> Vec<Piece> {
    let between_braces = html.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    if let Some(coins) = between_braces.and_then(better_rolltables::coins) {
        return coins;
    }
    let mut pieces = Vec::new();
    for run in nodes(html).chunk_by(|one, next| one.is_secret == next.is_secret) {
        let of_run = pieces_of(import, run, span, known, origin);
        if run[0].is_secret {
            pieces.push(Piece::Secret(joined(of_run)));
        } else {
            pieces.extend(of_run);
        }
    }
    pieces
}

fn pieces_of(
    import: &mut Import,
    nodes: &[TextNode],
    span: Span,
    known: &Known<'_>,
    origin: &mut Origin,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for mark in nodes.iter().flat_map(|node| marks(&node.text)) {
        match mark {
            Mark::Text(text) => pieces.push(Piece::Text(text.to_owned())),
            Mark::Roll(formula, label) => {
                pieces.extend(label.map(|label| Piece::Text(format!("{label}: "))));
                pieces.push(import.inline_dice(formula, Notation::Foundry, span));
            }
            Mark::Button(text) => pieces.push(Piece::Text(text)),
            Mark::Link(mention) => {
                let text = mention.shown(known);
                let is_table = mention.kind == "RollTable" || known.is_table(mention.target);
                origin.mentions.push((text.clone(), mention.written.to_owned()));
                import.warn(if is_table { SHOWN_TABLES } else { OTHER_LINKS }, &text, span);
                pieces.push(Piece::Text(text));
            }
        }
    }
    pieces
}

/// HTML as plain text, dice by their formulas: what is outside its secret sections, and what is inside.
pub(super) fn plain(html: &str, known: &Known<'_>) -> (Option<String>, Option<String>) {
    let (mut open, mut secret) = (String::new(), String::new());
    for run in nodes(html).chunk_by(|one, next| one.is_secret == next.is_secret) {
        let text = if run[0].is_secret { &mut secret } else { &mut open };
        text.extend([&plain_of(run, known), "\n"]);
    }
    (tidy(&open), tidy(&secret))
}

fn plain_of(nodes: &[TextNode], known: &Known<'_>) -> String {
    let mut plain = String::new();
    for mark in nodes.iter().flat_map(|node| marks(&node.text)) {
        match mark {
            Mark::Text(text) | Mark::Roll(text, None) => plain += text,
            Mark::Roll(formula, Some(label)) => plain += &format!("{label}: {formula}"),
            Mark::Button(text) => plain += &text,
            Mark::Link(mention) => plain += &mention.shown(known),
        }
    }
    plain
}

fn marks(node: &str) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    let mut done = 0;
    for (at, _) in node.match_indices(['[', '@', '&']) {
        let near = &node[at..node.floor_char_boundary(at + LONGEST)];
        if at >= done
            && let Some((mark, rest)) = roll(near).or_else(|| link(near))
        {
            marks.extend([Mark::Text(&node[done..at]), mark]);
            done = at + near.len() - rest.len();
        }
    }
    marks.push(Mark::Text(&node[done..]));
    marks
}

fn label(text: &str) -> (Option<&str>, &str) {
    let found = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    found.map_or((None, text), |(label, rest)| (Some(label), rest))
}

fn roll(text: &str) -> Option<(Mark<'_>, &str)> {
    let inside = text.strip_prefix("[[")?;
    let end = inside.find("]]")?;
    // A third bracket closes a label of the formula.
    let end = end + usize::from(inside[end..].starts_with("]]]"));
    let (inside, (label, rest)) = (inside[..end].trim(), label(&inside[end + 2..]));
    // What follows `#` is a comment for the chat.
    let formula = inside.split('#').next().unwrap_or(inside).trim();
    let mark = match formula.strip_prefix('/') {
        Some(command) => Mark::Button(label.map_or_else(|| button_text(command), str::to_owned)),
        None => Mark::Roll(formula, label),
    };
    Some((mark, rest))
}

/// `r 2d4` shows its formula. Game systems add commands such as `save constitution dc=15`.
fn button_text(command: &str) -> String {
    let (name, arguments) = command.split_once(' ').unwrap_or((command, command));
    if name == "r" || name.ends_with("roll") || ["gmr", "br", "sr", "pr"].contains(&name) {
        return arguments.trim().to_owned();
    }
    let mut difficulty = None;
    let mut words = Vec::new();
    for word in arguments.split_whitespace() {
        match word.split_once('=') {
            Some(("dc", number)) => difficulty = Some(format!("DC {number}")),
            Some(("format" | "average" | "activity", _)) => {}
            Some((_, value)) => words.push(value),
            None => words.extend((word != "average").then_some(word)),
        }
    }
    difficulty.as_deref().into_iter().chain(words).collect::<Vec<_>>().join(" ")
}

fn link(text: &str) -> Option<(Mark<'_>, &str)> {
    let (kind, rest) = text.strip_prefix(['@', '&'])?.split_once('[')?;
    if !kind.starts_with(|c: char| c.is_ascii_uppercase())
        || !kind.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        return None;
    }
    // A system's own link may hold one more pair of brackets: `@Damage[2d6[fire]]`.
    let mut end = rest.find(']')?;
    if rest[..end].contains('[') {
        end += 1 + rest[end + 1..].find(']')?;
    }
    let target = &rest[..end];
    let (label, rest) = label(&rest[end + 1..]);
    let documents =
        ["UUID", "Embed", "Compendium", "RollTable", "Item", "Actor", "JournalEntry", "Scene", "Macro"];
    if !documents.contains(&kind) {
        return Some((Mark::Button(label.unwrap_or(target).to_owned()), rest));
    }
    let path = target.split(['#', if kind == "Embed" { ' ' } else { '#' }]).next().unwrap_or(target);
    let mut steps = path.splitn(if kind == "Compendium" { 3 } else { usize::MAX }, '.');
    let name = match kind {
        "UUID" | "Embed" | "Compendium" => steps.by_ref().last().unwrap_or(path),
        _ => path,
    };
    let document = path.rsplit('.').nth(1).filter(|_| kind != "Compendium").unwrap_or(kind);
    let written = &text[..text.len() - rest.len()];
    Some((Mark::Link(Mention { written, label, target: name, kind: document }), rest))
}
