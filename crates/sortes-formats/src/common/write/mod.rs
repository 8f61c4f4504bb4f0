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
    text: String,
}

impl ConvertedFile {
    pub(crate) fn new(stem: &str, extension: &str, text: String) -> Self {
        Self { name: format!("{stem}.{extension}"), text }
    }

    /// Its name, with an extension and no folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its content, to be saved as UTF-8.
    pub fn text(&self) -> &str {
        &self.text
    }
}
