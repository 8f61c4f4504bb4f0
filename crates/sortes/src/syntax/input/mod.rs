//! A file's bytes on their way to becoming a document.

mod decode;
mod neighbours;

use std::any::Any;
use std::sync::{Arc, OnceLock};

pub use decode::Encoding;
pub(crate) use decode::composed;
pub use neighbours::Neighbours;

use super::data::{self, Data};
use crate::diagnostic::{Code, Diagnostic, Error, Limits, Source};
use crate::text::byte_count;

/// A file to read: its name, its bytes and the limits that hold.
///
/// ```
/// let input = sortes::Input::new("notes/Café.TXT", b"caf\xe9\r\n");
/// assert_eq!((input.stem(), input.extension().as_str()), ("Café", "txt"));
/// assert_eq!(input.source()?.text(), "café\n");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Debug)]
pub struct Input<'a> {
    name: &'a str,
    bytes: &'a [u8],
    limits: Limits,
    encoding: Option<Encoding>,
    in_folder: bool,
    context: Option<Arc<dyn Any + Send + Sync>>,
    neighbours: &'a dyn Neighbours,
    decoded: OnceLock<Result<Source, Error>>,
    parsed: OnceLock<Result<Data, Error>>,
}

impl<'a> Input<'a> {
    /// A file that was named directly, under the default limits.
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Self {
        let (limits, decoded, parsed) = Default::default();
        Self {
            name,
            bytes,
            limits,
            encoding: None,
            in_folder: false,
            context: None,
            neighbours: &neighbours::NoNeighbours,
            decoded,
            parsed,
        }
    }

    /// Sets the limits.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, decoded: OnceLock::new(), parsed: OnceLock::new(), ..self }
    }

    /// Sets the encoding that is used in place of a guess.
    pub fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, decoded: OnceLock::new(), parsed: OnceLock::new(), ..self }
    }

    /// Marks the file as one found by walking a folder.
    pub fn found_in_folder(self) -> Self {
        Self { in_folder: true, ..self }
    }

    pub(crate) fn with_context(self, context: Option<Arc<dyn Any + Send + Sync>>) -> Self {
        Self { context, ..self }
    }

    /// The value of this type that a reader left for the file when it saw all the files together.
    pub fn context<T: Any>(&self) -> Option<&T> {
        self.context.as_ref()?.downcast_ref()
    }

    /// Lets its reader see other files.
    pub fn among(self, neighbours: &'a dyn Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// The other files that it may name.
    pub fn neighbours(&self) -> &'a dyn Neighbours {
        self.neighbours
    }

    /// One of its neighbours, to be read in the same way.
    pub fn sibling<'s>(&self, name: &'s str, bytes: &'s [u8]) -> Input<'s>
    where
        'a: 's,
    {
        Input { name, bytes, context: None, decoded: OnceLock::new(), parsed: OnceLock::new(), ..*self }
    }

    /// Whether it was found by walking a folder, where a file that holds no table is no fault.
    pub fn is_in_folder(&self) -> bool {
        self.in_folder
    }

    /// The name that messages give it, usually its path.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The file's name without its folder and extension.
    pub fn stem(&self) -> &'a str {
        self.split_name().0
    }

    /// The extension in lower case, without the dot; empty when there is none.
    pub fn extension(&self) -> String {
        self.split_name().1.to_lowercase()
    }

    /// The bytes as they are stored.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The limits that hold.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The text, with `\n` for every kind of line end and each accent joined to its letter (NFC).
    ///
    /// Binary data and a file past the size limit are errors.
    pub fn source(&self) -> Result<Source, Error> {
        self.decoded.get_or_init(|| self.decode()).clone()
    }

    /// The text read as YAML or JSON, once for all readers.
    pub(crate) fn data(&self) -> Result<&Data, Error> {
        self.parsed.get_or_init(|| data::parse(self)).as_ref().map_err(Error::clone)
    }

    /// A built-in file, which needs no decoding, with the YAML events that were recorded of it.
    pub(crate) fn recorded(name: &'a str, text: &'a str, events: &[u8]) -> Self {
        let source = Source::new(name, text);
        let input = Self::new(name, text.as_bytes());
        match data::replay(&source, events) {
            Some(data) => Self { decoded: Ok(source).into(), parsed: Ok(data).into(), ..input },
            None => input,
        }
    }

    fn split_name(&self) -> (&'a str, &'a str) {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or(self.name);
        file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).unwrap_or((file, ""))
    }

    fn decode(&self) -> Result<Source, Error> {
        check_size(self.name, self.bytes.len() as u64, &self.limits)?;
        let text = decode::decode(self.bytes, self.encoding).map_err(|problem| problem.in_file(self.name))?;
        Ok(Source::new(self.name, text))
    }
}

/// Refuses a file that is larger than the limit.
pub(crate) fn check_size(name: &str, bytes: u64, limits: &Limits) -> Result<(), Diagnostic> {
    if bytes <= limits.file_bytes {
        return Ok(());
    }
    let message = format!("this file passes the size limit of {}", byte_count(limits.file_bytes));
    Err(Diagnostic::error(Code::Limit, message).in_file(name).with_hint("split it into smaller files"))
}
