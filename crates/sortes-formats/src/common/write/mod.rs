//! What the writers share: the tables to write, their odds, and the list of what a format cannot hold.

pub(crate) mod collection;
pub(crate) mod fit;
pub(crate) mod losses;
pub(crate) mod odds;
pub(crate) mod ranged;

/// One file of a conversion, not yet on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConvertedFile {
    pub(crate) name: String,
    content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Text(String),
    Binary(Vec<u8>),
}

impl ConvertedFile {
    pub(crate) fn new(stem: &str, extension: &str, text: String) -> Self {
        Self { name: format!("{stem}.{extension}"), content: Content::Text(text) }
    }

    pub(crate) fn binary(stem: &str, extension: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{stem}.{extension}"), content: Content::Binary(bytes) }
    }

    /// Its name, with an extension and no folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its content, as it is to be saved.
    pub fn bytes(&self) -> &[u8] {
        match &self.content {
            Content::Text(text) => text.as_bytes(),
            Content::Binary(bytes) => bytes,
        }
    }

    /// Whether it is text, as every file but a `.zip` is.
    pub fn is_text(&self) -> bool {
        matches!(self.content, Content::Text(_))
    }

    /// Its content as text; empty for a `.zip`.
    pub fn text(&self) -> &str {
        if let Content::Text(text) = &self.content { text } else { "" }
    }
}
