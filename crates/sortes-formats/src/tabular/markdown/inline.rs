//! The markup inside a cell or a line: emphasis becomes plain text, wiki links and `dice:` spans become rolls.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use sortes::definition::{Link, Piece, Text};
use sortes::{Code, Diagnostic, Span};

use crate::common::dice_notation::{self, Notation};
use crate::common::reading::Reading;
use crate::common::text::{excerpt, tidy};
use crate::tabular::cell::{Cell, Live};
use crate::tabular::rolls::dice;

/// Tags that only style their text. Any other, such as `<name>`, is something that the author typed.
const STYLING: &str = "a abbr b big center cite code del div em font i img ins kbd mark p s small span strike \
                       strong sub sup u ul ol li";
/// Written before a text so that `1. `, `# ` or `- ` at its start opens no block.
const LEAD: &str = "x ";

/// Reads the markup of one note.
pub(super) struct Inline<'a> {
    /// The note's name, which its own links leave out.
    pub stem: &'a str,
}

impl Inline<'_> {
    pub fn cell(&self, markup: &str, span: Span, reading: &mut Reading) -> Cell {
        if !markup.contains(['*', '_', '`', '[', '<', '&', '\\', '~', '=', '%']) {
            return Cell::new(markup, span);
        }
        let markup = format!("{LEAD}{}", without_obsidian_marks(&tidy(markup)));
        let (mut text, mut live) = (String::new(), Live::default());
        let mut events = Parser::new_ext(&markup, Options::ENABLE_WIKILINKS | Options::ENABLE_STRIKETHROUGH);
        while let Some(event) = events.next() {
            match event {
                Event::Text(part) => text.push_str(&part),
                Event::InlineHtml(tag) => text.push_str(shown_for_tag(&tag)),
                Event::Code(code) => match formula(&code) {
                    Some(formula) => self.push_roll(formula, span, &mut text, &mut live, reading),
                    None => text.push_str(&code),
                },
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

    fn push_roll(
        &self,
        formula: &str,
        span: Span,
        text: &mut String,
        live: &mut Live,
        reading: &mut Reading,
    ) {
        let start = text.len();
        let formula = formula.replace("\\|", "|");
        let roll = match reference(&formula) {
            Some((count, target, options)) => {
                text.push_str(label(&target));
                self.table_roll(count, &target, options)
            }
            None => {
                let dice = formula.split('|').next().unwrap_or_default().trim();
                text.push_str(dice);
                dice_notation::read(dice, Notation::Obsidian).or_else(|| dice::checked(dice)).map(Piece::Dice)
            }
        };
        match roll {
            Some(roll) => live.rolls.push((start..text.len(), roll)),
            None => {
                let message = format!("the roll {} is kept as text", excerpt(&formula));
                let hint = "Sortes rolls dice and `[[Note^block]]`, with a count or a column";
                reading.add(span, Diagnostic::warning(Code::RollAsText, message).with_hint(hint));
            }
        }
    }

    fn table_roll(&self, count: &str, target: &str, options: &str) -> Option<Piece> {
        let flags = [
            "", "nodice", "noform", "form", "render", "norender", "paren", "noparens", "avg", "none", "line",
        ];
        let is_display = |option: &&str| flags.contains(option) || option.starts_with("text(");
        let column = options.split('|').map(str::trim).find(|option| !is_display(option));
        if column.is_some_and(|column| column == "xy" || column.starts_with("lookup")) {
            return None;
        }
        let to = self.target(target);
        let field = column.map_or(String::new(), |column| format!(", field: {}", Piece::quote(column)));
        let once = format!("{{{{ follow({}{field}) }}}}", Piece::quote(&to));
        let times = match count.trim().trim_end_matches(['d', 'D']) {
            "" | "1" if column.is_none() => return Some(Piece::Link(to)),
            "" | "1" => return Some(Piece::Code(once)),
            count if count.parse::<u16>().is_ok() => count.to_owned(),
            count => format!("max(0, roll({}))", Piece::quote(&dice::checked(count)?)),
        };
        let separator = "{% if not loop.last %}, {% endif %}";
        Some(Piece::Code(format!("{{% for turn in range(0, {times})[1:] %}}{once}{separator}{{% endfor %}}")))
    }

    /// What a wiki link is looked up as: `Town/Finds^gems`, `Finds#Gems`, `#Gems` or `Finds`, with its folders.
    fn target(&self, written: &str) -> String {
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

/// The formula of a Dice Roller span.
pub(super) fn formula(code: &str) -> Option<&str> {
    ["dice:", "dice+:", "dice-:", "dice-mod:"]
        .iter()
        .find_map(|opening| code.trim().strip_prefix(opening))
        .map(str::trim)
}

/// The count, the target and the options of `2[[Inn^drinks]]|Price` or `[x](Inn.md#^drinks)`.
fn reference(formula: &str) -> Option<(&str, String, &str)> {
    if let Some((count, rest)) = formula.split_once("[[") {
        let (target, options) = rest.split_once("]]")?;
        return Some((count, target.split('|').next()?.to_owned(), options));
    }
    let (count, rest) = formula.split_once('[')?;
    let (target, options) = rest.split_once("](")?.1.split_once(')')?;
    Some((count, url_decoded(target), options))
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

fn url_decoded(url: &str) -> String {
    percent_encoding::percent_decode_str(url).decode_utf8_lossy().into_owned()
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
