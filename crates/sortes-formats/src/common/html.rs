//! HTML to and from plain text.

use std::cell::{Cell, RefCell};

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};

/// The elements that start and end a line.
const BLOCKS: &str = "address article aside blockquote br dd details div dl dt figcaption figure footer h1 h2 h3 h4 \
                      h5 h6 header hr li ol p pre section summary table tr ul";

pub(crate) fn is_block(name: &str) -> bool {
    BLOCKS.split(' ').any(|block| block == name)
}

/// The text nodes of a fragment in order, entities decoded, with nodes of white space for line breaks and cells.
pub(crate) fn text_nodes(html: &str) -> Vec<String> {
    nodes(html).into_iter().map(|node| node.text).collect()
}

pub(crate) struct TextNode {
    pub text: String,
    /// Whether it is inside a secret section of Foundry's that has not been revealed.
    pub is_secret: bool,
}

/// The same, with what is secret.
pub(crate) fn nodes(html: &str) -> Vec<TextNode> {
    if !html.contains(['<', '&']) {
        return vec![TextNode { text: html.to_owned(), is_secret: false }];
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
    nodes: RefCell<Vec<TextNode>>,
    is_hidden: Cell<bool>,
    /// How many sections are open, counted from the outermost secret one.
    secret_depth: Cell<usize>,
}

fn is_secret_section(tag: &Tag) -> bool {
    let classes = tag.attrs.iter().filter(|attribute| &*attribute.name.local == "class");
    let classes: Vec<&str> = classes.flat_map(|attribute| attribute.value.split_ascii_whitespace()).collect();
    classes.contains(&"secret") && !classes.contains(&"revealed")
}

impl TokenSink for Nodes {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut nodes = self.nodes.borrow_mut();
        match token {
            Token::CharacterTokens(text) if !self.is_hidden.get() => match nodes.last_mut() {
                Some(node) => node.text.push_str(&text),
                None => nodes.push(TextNode { text: text.to_string(), is_secret: false }),
            },
            Token::TagToken(tag) => {
                let name = &*tag.name;
                let is_start = tag.kind == TagKind::StartTag;
                let gap = match name {
                    "li" if is_start => "\n• ",
                    "td" | "th" => " ",
                    _ if is_block(name) => "\n",
                    _ => "",
                };
                let depth = self.secret_depth.get();
                if name == "section" && (depth > 0 || (is_start && is_secret_section(&tag))) {
                    self.secret_depth.set(if is_start { depth + 1 } else { depth - 1 });
                }
                let is_secret = self.secret_depth.get() > 0;
                nodes.push(TextNode { text: gap.to_owned(), is_secret: is_secret && depth > 0 });
                nodes.push(TextNode { text: String::new(), is_secret });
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
