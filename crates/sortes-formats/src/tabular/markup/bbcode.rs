//! The tokens of BBCode, the markup of forums.

use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::Became;

use super::tree::{Builder, Kind, Node};

/// A tag that forums know, or a line break. Other words in brackets are text.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let names = r"\*|table|thead|tbody|tr|td|th|list|olist|ol|ul|li|h[1-6]|heading|b|i|u|s|size|colou?r|font|url|img|center|left|right|indent|quote|code|spoiler|sblock|hr|br|sub|sup";
    Regex::new(&format!(r"(?i)\[(/?)({names})(?:([=: ])([^\[\]\n]{{0,200}}))?\]|\n"))
        .expect("the pattern is valid")
});

/// Whether a text closes a list or a table as BBCode does, starts a line with `[*]`, or has styled several words.
pub(crate) fn recognises(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(1 << 18)].to_ascii_lowercase();
    let count = |tags: &[&str]| tags.iter().map(|tag| start.matches(tag).count()).sum::<usize>();
    let styles =
        ["[/b]", "[/i]", "[/u]", "[/size]", "[/color]", "[/url]", "[/spoiler]", "[/quote]", "[/code]"];
    count(&["[/table]", "[/td]", "[/list]", "[/olist]", "[/ol]", "[/ul]", "\n[*]"]) > 0
        || count(&styles) > usize::from(!start.trim_start().starts_with('['))
}

pub(super) fn tokenize(text: &str, builder: &mut Builder) {
    let mut done = 0;
    let mut blank_lines = 0;
    for token in TOKEN.captures_iter(text) {
        let bytes = token.get_match().range();
        let before = &text[done..bytes.start];
        builder.token = done..bytes.start;
        builder.text(before);
        done = bytes.end;
        builder.token = bytes;
        let Some(name) = token.get(2) else {
            blank_lines = if before.trim().is_empty() { blank_lines + 1 } else { 1 };
            builder.push(if blank_lines > 1 { Node::ParagraphBreak } else { Node::LineBreak });
            continue;
        };
        blank_lines = 0;
        builder.mark(Became::Markup);
        let option =
            token.get(4).filter(|_| &token[3] == "=").map(|option| option.as_str().trim_matches(['"', '\'']));
        let name = name.as_str().to_ascii_lowercase();
        if token[1].is_empty() { open(&name, option, builder) } else { close(&name, builder) }
    }
    builder.token = done..text.len();
    builder.text(&text[done..]);
}

fn kind(name: &str, option: Option<&str>) -> Option<Kind> {
    Some(match name {
        "table" => Kind::Table,
        "tr" => Kind::Row,
        "td" | "th" => Kind::CELL,
        "list" | "ul" if option.is_none() => Kind::LIST,
        "list" | "ul" | "olist" | "ol" => Kind::List { start: Some(1) },
        "*" | "li" => Kind::ITEM,
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "heading" => Kind::Heading,
        "img" => Kind::Hidden,
        _ => return None,
    })
}

fn open(name: &str, option: Option<&str>, builder: &mut Builder) {
    match (name, kind(name, option), option) {
        (_, Some(kind), _) => builder.open(kind),
        ("b" | "size", ..) => builder.is_bold = true,
        ("br", ..) => builder.push(Node::LineBreak),
        ("spoiler" | "sblock", _, Some(title)) => {
            builder.open(Kind::Heading);
            builder.text(title);
            builder.close(Kind::Heading);
        }
        ("hr" | "quote" | "code", ..) => builder.push(Node::ParagraphBreak),
        _ => {}
    }
}

fn close(name: &str, builder: &mut Builder) {
    match (name, kind(name, None)) {
        (_, Some(kind)) => builder.close(kind),
        ("b" | "size", _) => builder.is_bold = false,
        ("quote" | "code", _) => builder.push(Node::ParagraphBreak),
        _ => {}
    }
}
