//! The other files that a file may name, for the formats in which one file includes another.

use crate::diagnostic::{Code, Diagnostic, Error};

/// The files around the one that is being read. Each goes by the name that messages give it, usually its path.
pub trait Neighbours: std::fmt::Debug + Sync {
    /// The files being loaded whose name, without its folders and in lower case, is this one.
    fn loaded_named(&self, _file_name: &str) -> Vec<String> {
        Vec::new()
    }

    /// The names in a folder. A file that was given from memory sees no folder.
    fn list(&self, _folder: &std::path::Path) -> Vec<String> {
        Vec::new()
    }

    /// The bytes of a file that was found in one of those two ways.
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        Err(Diagnostic::error(Code::MissingFile, format!("there is no file \"{name}\"")).into())
    }
}

#[derive(Debug)]
pub(super) struct NoNeighbours;

impl Neighbours for NoNeighbours {}
