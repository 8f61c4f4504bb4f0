//! Opens the random tables that people already have, as definitions of the [`sortes`] crate.

mod common;
mod convert;
mod detect;
mod grammars;
mod prose;
mod tabular;
mod tools;

pub use common::format::Format;
pub use common::write::ConvertedFile;
pub use common::write::fit::fit;
pub use convert::{Conversion, Converted, scalar_yaml, table_yaml};
use sortes::definition::Document;
use sortes::{Error, Input, Reader};

/// The reader of every format but Sortes documents. It tells a file's format from its content.
///
/// ```
/// use sortes_formats::{Format, Formats};
///
/// let formats = Formats::new().format(Format::Csv).auto_link(true);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Formats {
    format: Option<Format>,
    prose: prose::Prose,
}

impl Formats {
    /// A reader that tells formats by itself and leaves prose as it is.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads files in this format, apart from those that are plainly in another.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether prose such as "Roll twice" and "Roll on the Beasts table" becomes real links.
    pub fn auto_link(self, auto_link: bool) -> Self {
        Self { prose: prose::Prose { links: auto_link, ..self.prose }, ..self }
    }

    /// Whether dice in prose, such as "2d6 goblins", are rolled.
    pub fn auto_dice(self, auto_dice: bool) -> Self {
        Self { prose: prose::Prose { dice: auto_dice, ..self.prose }, ..self }
    }
}

impl Reader for Formats {
    fn reads_extension(&self, extension: &str) -> bool {
        detect::EXTENSIONS.contains(&extension)
    }

    fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error> {
        let mut document = detect::read(input, self.format)?;
        if let Some(document) = &mut document {
            self.prose.apply(document);
            document.links_by_id = matches!(document.format.parse(), Ok(Format::Markdown | Format::Mythic));
        }
        Ok(document)
    }

    fn unpack(&self, archive: &mut sortes::Archive<'_>) -> Option<Result<Vec<sortes::Unpacked>, Error>> {
        Some(tools::archive::unpack(archive))
    }

    fn stands_for_folder(&self, file: &sortes::FoundFile<'_>) -> bool {
        tools::foundry::folders::stands_for_folder(file)
    }

    fn read_together(&self, files: &mut [sortes::FoundFile<'_>]) {
        tools::foundry::folders::read_together(files);
    }

    fn review(&self, document: &Document) -> Vec<sortes::Diagnostic> {
        if document.format == Format::Sortes.to_string() { prose::review(document) } else { Vec::new() }
    }
}
