//! Markdown as HTML that runs nothing and fetches nothing: tags stay text, and a picture gives way to its caption.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use sortes::render::svg::escape;

pub(super) fn to_html(markdown: &str) -> String {
    let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS;
    let mut html = String::new();
    let mut open: Vec<Option<&str>> = Vec::new();
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Start(tag) => {
                let element = element_of(&tag);
                if let Some((name, attributes)) = &element {
                    html.extend(["<", name, attributes, ">"]);
                }
                open.push(element.map(|(name, _)| name));
            }
            Event::End(_) => {
                if let Some(name) = open.pop().flatten() {
                    html.extend(["</", name, if open.is_empty() { ">\n" } else { ">" }]);
                }
            }
            Event::Text(text) | Event::InlineHtml(text) => html.push_str(&escape(&text)),
            Event::Html(line) => html.push_str(&escape(&line).replace('\n', "<br>")),
            Event::Code(code) => html.extend(["<code>", &escape(&code), "</code>"]),
            // A note's lines stay lines, as in the app and in Obsidian.
            Event::SoftBreak | Event::HardBreak => html.push_str("<br>"),
            Event::Rule => html.push_str("<hr>"),
            // These need options that are off.
            _ => {}
        }
    }
    html
}

/// The name and the attributes of a tag's element. Without one, only its content is shown.
fn element_of(tag: &Tag<'_>) -> Option<(&'static str, String)> {
    let name = match tag {
        Tag::Link { dest_url, .. } if dest_url.starts_with("https://") || dest_url.starts_with("http://") => {
            return Some(("a", format!(" href=\"{}\" rel=\"noreferrer\"", escape(dest_url))));
        }
        Tag::List(Some(start)) => return Some(("ol", format!(" start=\"{start}\""))),
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // The first level is for the booklet's title.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h2",
        Tag::Heading { level: HeadingLevel::H3, .. } => "h3",
        Tag::Heading { .. } => "h4",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "s",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell => "td",
        _ => return None,
    };
    Some((name, String::new()))
}
