//! The markup inside a cell or a line: emphasis becomes plain text, wiki links and `dice:` spans become rolls.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashSet;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use sortes::Span;
use sortes::definition::{Link, Text};

pub(super) use super::spans::formula;
use super::spans::{self, Roll, url_decoded};
use crate::common::reading::Reading;
use crate::common::text::tidy;
use crate::tabular::cell::{Cell, Live};

/// Tags that only style their text. Any other, such as `<name>`, is something that the author typed.
const STYLING: &str = "a abbr b big center cite code del div em font i img ins kbd mark p s small span strike \
                       strong sub sup u ul ol li";
/// Written before a text so that `1. `, `# ` or `- ` at its start opens no block.
const LEAD: &str = "x ";

// Randomness keeps the odds only of a table with two columns, so Sortes writes all else after the result.
/// Opens an entry's description, or a field as `**name:** value`.
pub(super) const ASIDE: &str = "<br><small>";
pub(super) const ASIDE_END: &str = "</small>";
/// Opens an entry's links, which have `, ` between them.
pub(super) const LINKS: &str = "<br>↳ ";

/// Reads the markup of one note.
pub(super) struct Inline<'a> {
    /// The note's name, which its own links leave out.
    pub stem: &'a str,
    note: &'a str,
    block_ids: OnceCell<HashSet<String>>,
}

impl<'a> Inline<'a> {
    pub fn new(stem: &'a str, note: &'a str) -> Self {
        Self { stem, note, block_ids: OnceCell::new() }
    }

    /// The last cell of a row with two, which may end with an entry's description, fields and links.
    pub fn result_cell(&self, markup: &str, span: Span, reading: &mut Reading) -> Cell {
        let (mut result, links) = self.split_links(markup, span);
        let mut asides = Vec::new();
        while let Some((before, aside)) =
            result.strip_suffix(ASIDE_END).and_then(|rest| rest.rsplit_once(ASIDE))
            && !before.is_empty()
            && !aside.contains(ASIDE_END)
            && !aside.contains("`dice")
        {
            let field = aside.strip_prefix("**").and_then(|rest| rest.split_once(":** "));
            let mut plain = |markup: &str| self.cell(markup, span, reading).text;
            asides.push((field.map(|(name, _)| plain(name)), plain(field.map_or(aside, |(_, value)| value))));
            result = before;
        }
        let mut cell = self.cell(result, span, reading);
        if !links.is_empty() || !asides.is_empty() {
            let live = cell.live.get_or_insert_default();
            live.links.extend(links);
            live.asides.extend(asides.into_iter().rev());
        }
        cell
    }

    /// A cell without the links that follow [`LINKS`], and those links.
    fn split_links<'m>(&self, markup: &'m str, span: Span) -> (&'m str, Vec<Link>) {
        let Some((result, links)) = markup.rsplit_once(LINKS).filter(|(result, _)| !result.is_empty()) else {
            return (markup, Vec::new());
        };
        let link = |written: &str| {
            let written = written.trim_start_matches(['`', ',', ' ']);
            let target = written.strip_prefix("dice: ").unwrap_or(written).strip_prefix("[[")?;
            Some(Link::new(Text::at(self.target(target), span)))
        };
        let links = links
            .trim_end_matches('`')
            .strip_suffix("]]")
            .and_then(|links| links.split("]]").map(link).collect());
        links.map_or((markup, Vec::new()), |links| (result, links))
    }

    pub fn with_code_spans<'m>(&self, markup: &'m str) -> Cow<'m, str> {
        let ids_in_note = || {
            let last_words = self.note.lines().filter_map(|line| line.trim_end().rsplit([' ', '|']).next());
            last_words.filter_map(super::blocks::id).map(str::to_lowercase).collect()
        };
        spans::with_code_spans(markup, |name| {
            self.block_ids.get_or_init(ids_in_note).contains(&name.to_lowercase())
        })
    }

    pub fn cell(&self, markup: &str, span: Span, reading: &mut Reading) -> Cell {
        let markup = self.with_code_spans(markup);
        if !markup.contains(['*', '_', '`', '[', '<', '&', '\\', '~', '=', '%']) {
            return Cell::new(&markup, span);
        }
        let markup = format!("{LEAD}{}", without_obsidian_marks(&tidy(&markup)));
        let mut text = String::new();
        let mut live = Live::default();
        let mut events = Parser::new_ext(&markup, Options::ENABLE_WIKILINKS | Options::ENABLE_STRIKETHROUGH);
        while let Some(event) = events.next() {
            match event {
                Event::Text(part) => text.push_str(&part),
                Event::InlineHtml(tag) => text.push_str(shown_for_tag(&tag)),
                Event::Code(code) => self.push_code(&code, span, &mut text, &mut live, reading),
                Event::Start(Tag::Link {
                    link_type: LinkType::WikiLink { has_pothole }, dest_url, ..
                }) => {
                    live.links.push(Link::new(Text::at(self.target(&dest_url), span)));
                    if !has_pothole {
                        events.find(|event| *event == Event::End(TagEnd::Link));
                        text.push_str(label(&dest_url));
                    }
                }
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains("#^") => {
                    live.links.push(Link::new(Text::at(self.target(&url_decoded(&dest_url)), span)));
                }
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains("oracle_rollable:") => {
                    let start = text.len();
                    for event in events.by_ref().take_while(|event| *event != Event::End(TagEnd::Link)) {
                        if let Event::Text(part) | Event::Code(part) = event {
                            text.push_str(&part);
                        }
                    }
                    live.rolls.extend(
                        spans::oracle_roll(&dest_url, &text[start..]).map(|roll| (start..text.len(), roll)),
                    );
                }
                Event::Start(Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url, .. }) => {
                    events.find(|event| *event == Event::End(TagEnd::Image));
                    text.push_str(label(&dest_url));
                }
                _ => {}
            }
        }
        let is_live = !live.rolls.is_empty() || !live.links.is_empty();
        let start = LEAD.len().min(text.len());
        Cell { text, span, column: 0, live: is_live.then(|| Box::new(live)) }.after(start)
    }

    /// Adds a code span: its text, or what stands for its roll.
    fn push_code(&self, code: &str, span: Span, text: &mut String, live: &mut Live, reading: &mut Reading) {
        let unescaped = code.replace("\\|", "|");
        let (shown, roll, warning) = match Roll::of(&unescaped) {
            None => return text.push_str(code),
            Some(Roll::Dice(formula)) => {
                let spans::DiceSpan { shown, roll, warning } = spans::dice_span(formula);
                (shown, roll, warning)
            }
            Some(Roll::Table(table)) => {
                let roll = table.piece(self.target(&table.target));
                let warning = roll.is_none().then(|| spans::kept_as_text(&unescaped));
                (label(&table.target).to_owned(), roll, warning)
            }
        };
        let start = text.len();
        text.push_str(&shown);
        live.rolls.extend(roll.map(|roll| (start..text.len(), roll)));
        if let Some(warning) = warning {
            reading.add(span, warning);
        }
    }

    /// What a wiki link is looked up as: `Town/Finds^gems`, `Finds#Gems`, `#Gems` or `Finds`, with its folders.
    pub fn target(&self, written: &str) -> String {
        let written = written.trim().trim_end_matches('\\');
        let (note, part) = written.split_at(written.find(['#', '^']).unwrap_or(written.len()));
        let note = note.trim().trim_start_matches('/');
        let note = note.strip_suffix(".md").unwrap_or(note);
        let heading = part.rsplit('#').next().unwrap_or_default().trim();
        match part.split_once('^') {
            Some((_, block)) => block_id(if note.is_empty() { self.stem } else { note }, block),
            None if heading.is_empty() => note.to_owned(),
            None => format!("{note}#{heading}"),
        }
    }
}

/// The id of the table in a note's block. Obsidian ignores the case of block ids.
pub(super) fn block_id(note: &str, block: &str) -> String {
    format!("{note}^{}", block.trim().to_lowercase())
}

fn note_name(path: &str) -> &str {
    let file = path.trim_end_matches('#').rsplit('/').next().unwrap_or(path).trim();
    file.strip_suffix(".md").unwrap_or(file)
}

/// The last part of a wiki link, which is what it points at.
fn label(target: &str) -> &str {
    match target.rsplit_once(['#', '^']) {
        Some((_, part)) if !part.trim().is_empty() => part.trim(),
        _ => note_name(target),
    }
}

fn shown_for_tag(tag: &str) -> &str {
    let name = tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphanumeric()).next();
    match name.unwrap_or_default().to_ascii_lowercase().as_str() {
        "br" => "\n",
        "p" | "li" | "div" if tag.starts_with("</") => "\n",
        name if tag.starts_with("<!--") || STYLING.split(' ').any(|styling| styling == name) => "",
        _ => tag,
    }
}

/// A text without `%%comments%%` or the marks of `==highlights==`.
fn without_obsidian_marks(markup: &str) -> String {
    let unpair = |text: &str, mark: &str, keeps_inside: bool| {
        let parts: Vec<&str> = text.split(mark).collect();
        let is_marked = |inside: &&str| !keeps_inside || inside.trim() == *inside && !inside.is_empty();
        let is_paired = parts.len() % 2 == 1 && parts.iter().skip(1).step_by(2).all(is_marked);
        if !is_paired || text.contains(&format!("\\{mark}")) {
            return text.to_owned();
        }
        parts.into_iter().step_by(if keeps_inside { 1 } else { 2 }).collect()
    };
    unpair(&unpair(markup, "%%", false), "==", true)
}
