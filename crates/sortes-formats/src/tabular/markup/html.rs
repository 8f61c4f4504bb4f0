//! The tokens of HTML.

use std::cell::RefCell;
use std::ops::Range;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};
use sortes::definition::Became;

use super::tree::{Builder, Kind, Node};
use crate::common::html::is_block;
use crate::common::limits::MAX_COLUMNS;

/// Whether a text opens as a web page does, or with a tag that gives structure.
pub(crate) fn recognises(text: &str) -> bool {
    let start = text.trim_start();
    let start = start[..start.floor_char_boundary(2_000)].to_ascii_lowercase();
    let Some(tag) = start.strip_prefix('<') else { return false };
    let name = tag.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_styled = matches!(name, "b" | "strong" | "span" | "center" | "font") && text.contains("<br");
    is_block(name)
        || is_styled
        || matches!(name, "html" | "head" | "body" | "meta" | "main" | "style" | "title")
        || start.contains("<!doctype html")
        || start.contains("<html")
}

pub(super) fn tokenize(file: &str, bytes: Range<usize>) -> Builder {
    let tokenizer = Tokenizer::new(Sink::default(), TokenizerOpts::default());
    let queue = BufferQueue::default();
    // The tokenizer gives no places. So it is fed a tag or a line at a time, and what it gives lies between the last
    // piece that gave something and the end of this one.
    let html = &file[bytes.clone()];
    let cuts = html.match_indices(['<', '>', '\n']).map(|(at, mark)| if mark == "<" { at } else { at + 1 });
    let mut start = 0;
    for end in cuts.chain([html.len()]) {
        {
            let mut state = tokenizer.sink.0.borrow_mut();
            if std::mem::take(&mut state.has_token) || start == 0 {
                state.builder.token.start = bytes.start + start;
            }
            state.builder.token.end = bytes.start + end;
        }
        if start < end {
            queue.push_back(html[start..end].into());
            // It pauses only for a sink that asks it to.
            let _ = tokenizer.feed(&queue);
        }
        start = end;
    }
    tokenizer.end();
    tokenizer.sink.0.take().builder
}

#[derive(Default)]
struct Sink(RefCell<State>);

#[derive(Default)]
struct State {
    builder: Builder,
    /// Whether the last piece gave a token.
    has_token: bool,
    /// What the text of the script, style or title at hand counts as.
    raw_text: Option<Became>,
    is_preformatted: bool,
}

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let state = &mut *self.0.borrow_mut();
        let is_tag = matches!(token, Token::TagToken(_));
        match token {
            Token::ParseError(_) => return TokenSinkResult::Continue,
            Token::CharacterTokens(text) => state.text(&text),
            Token::TagToken(tag) => state.tag(&tag),
            Token::CommentToken(_) => state.builder.mark(Became::Comment),
            Token::DoctypeToken(_) => state.builder.mark(Became::Markup),
            _ => {}
        }
        state.has_token = true;
        if is_tag && state.raw_text.is_some() {
            TokenSinkResult::RawData(RawKind::Rawtext)
        } else {
            TokenSinkResult::Continue
        }
    }
}

impl State {
    fn text(&mut self, text: &str) {
        if let Some(became) = self.raw_text {
            return self.builder.mark(became);
        }
        self.builder.text(text);
        if self.is_preformatted && text.ends_with('\n') {
            self.builder.push(Node::LineBreak);
        }
    }

    fn tag(&mut self, tag: &Tag) {
        let builder = &mut self.builder;
        builder.mark(Became::Markup);
        let is_start = tag.kind == TagKind::StartTag;
        let number = |name: &str| {
            let attribute = tag.attrs.iter().find(|attribute| &*attribute.name.local == name)?;
            attribute.value.trim().parse::<i32>().ok()
        };
        let extent = |name| number(name).map_or(1, |count| count.clamp(1, MAX_COLUMNS as i32) as u32);
        let kind = match &*tag.name {
            "table" => Kind::Table,
            "caption" => Kind::Caption,
            "tr" => Kind::Row,
            "td" | "th" => Kind::Cell { columns: extent("colspan"), rows: extent("rowspan") },
            "ol" => Kind::List { start: Some(number("start").unwrap_or(1).into()) },
            "ul" => Kind::LIST,
            "li" => Kind::Item { number: number("value").map(i64::from) },
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "summary" => Kind::Heading,
            "nav" | "select" | "button" | "svg" | "noscript" | "template" if !tag.self_closing => {
                Kind::Hidden
            }
            name => return self.style(name, tag.kind),
        };
        if is_start { builder.open(kind) } else { builder.close(kind) }
    }

    /// Follows a tag that only styles text, breaks it or hides it.
    fn style(&mut self, name: &str, kind: TagKind) {
        let is_start = kind == TagKind::StartTag;
        match name {
            "b" | "strong" => self.builder.is_bold = is_start,
            "a" => self.builder.is_link = is_start,
            // A term and its definition make one line, as a roll and its result do.
            "dt" | "dd" if is_start == (name == "dt") => self.builder.push(Node::LineBreak),
            "dt" | "dd" => self.builder.text(" "),
            "br" => self.builder.push(Node::LineBreak),
            "script" | "style" | "textarea" => self.raw_text = is_start.then_some(Became::Code),
            "title" => self.raw_text = is_start.then_some(Became::Setting),
            name if is_block(name) => self.builder.push(Node::ParagraphBreak),
            _ => {}
        }
        if name == "pre" {
            self.is_preformatted = is_start;
        }
    }
}
