//! Writes tables in the formats of other tools, and says what each cannot hold.

mod links;
mod rolled_by;
mod sortes_document;
mod yaml;

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error};

pub use sortes_document::{columns_value, field_keys, table_yaml};
pub use yaml::scalar_yaml;

use crate::common::format::Format;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Names};
use crate::common::write::losses::Losses;
use crate::tabular::{csv, markdown};
use crate::tools::{foundry, mythic, roll20};

/// How to write documents in a format.
///
/// ```
/// use sortes::definition::{Document, Entry, Table};
/// use sortes_formats::{Conversion, Format};
///
/// let mut table = Table::new("metal");
/// table.entries = vec![Entry::new("Copper"), Entry::new("Gold")];
/// table.entries[0].weight = Some(3);
/// let mut document = Document::default();
/// document.tables.push(table);
///
/// let converted = Conversion::new(Format::Csv).write(&[document])?;
/// assert_eq!(converted.files()[0].name(), "metal.csv");
/// assert_eq!(converted.files()[0].text(), "\u{feff}result,weight\nCopper,3\nGold,1\n");
/// assert!(converted.losses().is_empty());
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Conversion {
    format: Format,
    die: Option<String>,
    file_stem: Option<String>,
    is_for_folder: bool,
}

/// The files that a [`Conversion`] gives, and what they could not hold. Its example shows both.
#[derive(Clone, Debug)]
pub struct Converted {
    files: Vec<ConvertedFile>,
    losses: Vec<Diagnostic>,
}

impl Conversion {
    /// The formats that can be written.
    pub const FORMATS: &[Format] =
        &[Format::Sortes, Format::Mythic, Format::Foundry, Format::Roll20, Format::Csv, Format::Markdown];

    /// A conversion to one of [`Conversion::FORMATS`].
    pub fn new(format: Format) -> Self {
        Self { format, die: None, file_stem: None, is_for_folder: false }
    }

    /// Gives every table ranges on this die first, as [`fit`](crate::fit) does.
    pub fn fit(self, die: impl Into<String>) -> Self {
        Self { die: Some(die.into()), ..self }
    }

    /// Names the file, where there is only one. The name may end in the file's extension, and one that ends in
    /// `.csv` asks for Mythic's CSV, in `.zip` for a Foundry module, in `.db` for an old Foundry pack, and in `.json`
    /// for a Sortes document in JSON.
    pub fn file_stem(self, name: impl Into<String>) -> Self {
        Self { file_stem: Some(name.into()), ..self }
    }

    /// Says that the files will fill a folder. For Foundry they are then the sources of a pack, one a table.
    pub fn for_folder(self) -> Self {
        Self { is_for_folder: true, ..self }
    }

    /// Writes the documents: in one file wherever the format can hold several tables, else in one file a table.
    pub fn write(&self, documents: &[Document]) -> Result<Converted, Error> {
        if !Self::FORMATS.contains(&self.format) {
            let known: Vec<String> = Self::FORMATS.iter().map(Format::to_string).collect();
            let message = format!("the format \"{}\" can be read but not written", self.format);
            let hint = format!("convert to one of {}", known.join(", "));
            return Err(Diagnostic::error(Code::UnwritableFormat, message).with_hint(hint).into());
        }
        let mut settled =
            if self.format == Format::Sortes { documents.to_vec() } else { links::as_links(documents) };
        // One document that stays a Sortes document is no more in doubt than it was, and can then be mended.
        if self.format != Format::Sortes || documents.len() > 1 {
            links::settle(&mut settled)?;
        }
        let documents = &settled[..];
        let mut losses = Losses::default();
        let mut collection = Collection::new(documents, self.format, &mut losses);
        if documents.iter().all(Document::is_empty)
            || (collection.is_empty() && self.format != Format::Sortes)
        {
            let hint = "generators with fields, variables, state or a map can only be written for Sortes";
            let has_generators = documents.iter().any(|document| !document.generators.is_empty());
            let problem = Diagnostic::error(Code::NoTable, "there is no table to convert");
            return Err(if has_generators { problem.with_hint(hint) } else { problem }.into());
        }
        if self.format != Format::Sortes || self.die.is_some() {
            rolled_by::refuse_conflicts(&collection)?;
        }
        rolled_by::spell_out(&mut collection, self.format);
        if let Some(die) = &self.die {
            collection.fit(die, &mut losses)?;
        }
        let (stem, extension) = self.name(&collection);
        if extension == "zip" && self.format != Format::Foundry {
            let problem =
                Diagnostic::error(Code::UnwritableFormat, "only a Foundry module is written as a .zip");
            return Err(problem.with_hint("name another kind of file, or a folder").into());
        }
        let mut files = match self.format {
            Format::Mythic if extension == "csv" => mythic::write_csv(&collection, &mut losses)?,
            Format::Mythic => vec![mythic::write(&collection, &stem, &mut losses)?],
            Format::Foundry => {
                foundry::write(&collection, &stem, self.foundry_output(&extension), &mut losses)?
            }
            Format::Roll20 => vec![roll20::write(&collection, &stem, &mut losses)?],
            Format::Csv => csv::write(&collection, &mut losses)?,
            Format::Markdown => vec![markdown::write(&collection, &stem, &mut losses)?],
            _ => sortes_document::write(&collection, &stem, &extension),
        };
        if let ([file], Some(_)) = (&mut files[..], &self.file_stem) {
            file.name = format!("{stem}.{}", file.name.rsplit('.').next().unwrap_or_default());
        }
        Ok(Converted { files, losses: losses.finish() })
    }

    fn foundry_output(&self, extension: &str) -> foundry::Output {
        match extension {
            "zip" => foundry::Output::Module,
            "db" => foundry::Output::Nedb,
            "json" => foundry::Output::Json,
            _ if self.is_for_folder => foundry::Output::Sources,
            _ => foundry::Output::Fitting,
        }
    }

    /// The stem for a file that holds everything, and the extension that was asked for.
    fn name(&self, collection: &Collection<'_>) -> (String, String) {
        let Some(given) = &self.file_stem else {
            return (Names::default().file_stem(&collection.stem()), String::new());
        };
        let file = given.rsplit(['/', '\\']).next().unwrap_or(given);
        let known = ["yaml", "yml", "json", "db", "csv", "txt", "md", "zip"];
        match file.rsplit_once('.').map(|(stem, extension)| (stem, extension.to_lowercase())) {
            Some((stem, extension)) if known.contains(&extension.as_str()) => (stem.to_owned(), extension),
            _ => (file.to_owned(), String::new()),
        }
    }
}

impl Converted {
    /// The files, at least one.
    pub fn files(&self) -> &[ConvertedFile] {
        &self.files
    }

    /// Warnings for what was lost, and notes for what was only put another way. Repeats within a file are one.
    pub fn losses(&self) -> &[Diagnostic] {
        &self.losses
    }
}
