//! Opens the random tables that people already have, as definitions of the [`sortes`] crate.

mod common;
mod convert;
mod detect;
mod grammars;
mod prose;
mod tabular;
mod tools;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use common::explain::{ExplainedLine, columns, explain};
pub use common::format::Format;
pub use common::layout::Layout;
pub use common::write::ConvertedFile;
pub use common::write::fit::fit;
pub use convert::{Conversion, Converted, columns_value, field_keys, scalar_yaml, table_yaml};
use sortes::definition::Document;
pub use sortes::definition::{Column, ColumnRole};
use sortes::{Code, Diagnostic, Error, Input, Reader};
#[doc(hidden)]
pub use tabular::markdown::{STORY_END, STORY_START};
use tabular::sniff_text::Asked;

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
    layout: Arc<Layout>,
    /// For files and folders that have their own.
    layouts: Vec<(PathBuf, Arc<Layout>)>,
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

    /// Says how the tables of the files are laid out, where they do not show it.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout: Arc::new(layout), ..self }
    }

    /// Gives a file, or the files of a folder, a layout of their own. The longest path that matches counts.
    pub fn layout_of(mut self, path: impl Into<PathBuf>, layout: Layout) -> Self {
        self.layouts.push((path.into(), Arc::new(layout)));
        self
    }

    /// What the user has said about a file, with the dice as Sortes spells them.
    fn asked(&self, input: &Input<'_>) -> Result<Asked, Error> {
        let own = self.layouts.iter().filter(|(path, _)| Path::new(input.name()).starts_with(path));
        let own = own.max_by_key(|(path, _)| path.as_os_str().len());
        let mut layout = own.map_or(&self.layout, |(_, layout)| layout).clone();
        let refuse =
            |message: String, hint: &str| Diagnostic::error(Code::BadLayout, message).with_hint(hint);
        if let Some(written) = layout.dice.clone() {
            let dice = tabular::rolls::dice::checked(&written);
            let dice = dice.ok_or_else(|| {
                refuse(format!("\"{written}\" is not dice"), "write dice such as d20, 2d6 or d66")
            })?;
            Arc::make_mut(&mut layout).dice = Some(dice);
        }
        if layout.split_at.as_deref() == Some("") {
            let hint = "give `capital`, a number of words, or the text between the columns";
            return Err(refuse("nothing is given to part the columns at".to_owned(), hint).into());
        }
        Ok(Asked { format: self.format, layout })
    }
}

impl Reader for Formats {
    fn reads_extension(&self, extension: &str) -> bool {
        detect::EXTENSIONS.contains(&extension)
    }

    fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error> {
        let mut document = detect::read(input, &self.asked(input)?)?;
        if let Some(document) = &mut document {
            common::accounting::audit(document);
            if document.format == Format::Markdown.to_string() {
                tabular::markdown::variants::add_tables(input, document);
            }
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
        tabular::markdown::variants::read_together(files);
    }

    fn review(&self, document: &Document) -> Vec<Diagnostic> {
        if document.format == Format::Sortes.to_string() { prose::review(document) } else { Vec::new() }
    }
}
