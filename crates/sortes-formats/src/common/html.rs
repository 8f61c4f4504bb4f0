//! HTML to and from plain text.

use std::cell::{Cell, RefCell};

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};

/// The elements that start and end a line.
const BLOCKS: &str = "address article aside blockquote br dd details div dl dt figcaption figure footer h1 h2 h3 h4 \
                      h5 h6 header hr li ol p pre section summary table tr ul";

pub(crate) fn is_block(name: &str) -> bool {
    BLOCKS.split(' ').any(|block| block == name)
}

/// The text nodes of a fragment in order, entities decoded, with nodes of white space for line breaks and cells.
pub(crate) fn text_nodes(html: &str) -> Vec<String> {
    if !html.contains(['<', '&']) {
        return vec![html.to_owned()];
    }
    let queue = BufferQueue::default();
    queue.push_back(html.into());
    let tokenizer = Tokenizer::new(Nodes::default(), TokenizerOpts::default());
    // It pauses only for a sink that asks it to.
    let _ = tokenizer.feed(&queue);
    tokenizer.end();
    tokenizer.sink.nodes.take()
}

pub(crate) fn escape(text: &str) -> String {
    sortes::text::escape_markup(text).replace('\n', "<br>")
}

#[derive(Default)]
struct Nodes {
    nodes: RefCell<Vec<String>>,
    is_hidden: Cell<bool>,
}

impl TokenSink for Nodes {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut nodes = self.nodes.borrow_mut();
        match token {
            Token::CharacterTokens(text) if !self.is_hidden.get() => match nodes.last_mut() {
                Some(node) => node.push_str(&text),
                None => nodes.push(text.to_string()),
            },
            Token::TagToken(tag) => {
                let (name, is_start) = (&*tag.name, tag.kind == TagKind::StartTag);
                let gap = match name {
                    "li" if is_start => "\n• ",
                    "td" | "th" => " ",
                    _ if is_block(name) => "\n",
                    _ => "",
                };
                nodes.extend([gap.to_owned(), String::new()]);
                self.is_hidden.set(is_start && matches!(name, "script" | "style"));
                if self.is_hidden.get() {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }
}
