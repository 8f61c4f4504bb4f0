//! Nests the tags that give a page its structure. End tags may be missing, as HTML and BBCode both allow.

use std::ops::Range;

use sortes::Span;
use sortes::definition::Became;

use crate::common::reading::Reading;

/// Tags that would nest deeper are taken as line breaks, which keeps the recursion over the tree short.
const DEEPEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Table,
    Caption,
    Row,
    /// With how many columns and rows it covers.
    Cell {
        columns: u32,
        rows: u32,
    },
    /// With its first number, if it is numbered.
    List {
        start: Option<i64>,
    },
    /// With its own number, if it has one.
    Item {
        number: Option<i64>,
    },
    Heading,
    /// A menu, a form's control or a drawing: nothing in it is the page's text.
    Hidden,
}

impl Kind {
    pub const CELL: Self = Self::Cell { columns: 1, rows: 1 };
    pub const LIST: Self = Self::List { start: None };
    pub const ITEM: Self = Self::Item { number: None };

    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[derive(Debug)]
pub(super) enum Node {
    Text(Text),
    LineBreak,
    ParagraphBreak,
    Element(Element),
}

#[derive(Debug)]
pub(super) struct Text {
    pub text: String,
    pub bytes: Range<usize>,
    pub is_bold: bool,
    pub is_link: bool,
}

#[derive(Debug)]
pub(super) struct Element {
    pub kind: Kind,
    pub children: Vec<Node>,
    /// What stands between its tags.
    pub bytes: Range<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Builder {
    root: Vec<Node>,
    open: Vec<Element>,
    passages: Vec<(Span, Became)>,
    /// Where the token at hand is.
    pub token: Range<usize>,
    pub is_bold: bool,
    pub is_link: bool,
}

impl Builder {
    /// Accounts for the token at hand, which shows no text.
    pub fn mark(&mut self, became: Became) {
        self.passages.push((self.token.clone().into(), became));
    }

    pub fn push(&mut self, node: Node) {
        self.open.last_mut().map_or(&mut self.root, |parent| &mut parent.children).push(node);
    }

    pub fn text(&mut self, text: &str) {
        if text.trim().is_empty() {
            self.mark(Became::Data);
        }
        let is_bold = self.is_bold;
        let is_link = self.is_link;
        self.push(Node::Text(Text { text: text.to_owned(), bytes: self.token.clone(), is_bold, is_link }));
    }

    pub fn open(&mut self, kind: Kind) {
        match kind {
            Kind::Row | Kind::Caption => {
                self.close(Kind::Caption);
                self.close(Kind::CELL);
                self.close(Kind::Row);
            }
            Kind::Cell { .. } | Kind::Item { .. } | Kind::Heading => self.close(kind),
            _ => {}
        }
        if self.open.len() >= DEEPEST {
            return self.push(Node::LineBreak);
        }
        self.open.push(Element { kind, children: Vec::new(), bytes: self.token.end..self.token.end });
    }

    /// Closes the innermost element of a kind and all inside it, unless a table or list of its own stands between.
    pub fn close(&mut self, kind: Kind) {
        let is_barrier = |open: Kind| match kind {
            Kind::Table | Kind::Hidden => false,
            Kind::Item { .. } => open == Kind::Table || open.is_like(Kind::LIST),
            _ => open == Kind::Table,
        };
        let found = self.open.iter().rposition(|open| open.kind.is_like(kind) || is_barrier(open.kind));
        if let Some(depth) = found.filter(|&depth| self.open[depth].kind.is_like(kind)) {
            self.close_from(depth, self.token.start);
        }
    }

    fn close_from(&mut self, depth: usize, end: usize) {
        while self.open.len() > depth
            && let Some(mut element) = self.open.pop()
        {
            element.bytes.end = end.max(element.bytes.start);
            if element.kind == Kind::Hidden {
                self.passages.push((element.bytes.into(), Became::Markup));
            } else {
                self.push(Node::Element(element));
            }
        }
    }

    pub fn finish(mut self, reading: &mut Reading) -> Vec<Node> {
        self.close_from(0, self.token.end);
        for (span, became) in self.passages {
            reading.mark(span, became);
        }
        self.root
    }
}
