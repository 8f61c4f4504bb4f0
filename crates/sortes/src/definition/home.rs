//! Where a loaded document was found, which decides what the names in it mean.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// The loader fills this in, and the resolver of names reads it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Home {
    /// The file's whole path. An edited copy has the path of its original.
    pub(crate) location: PathBuf,
    /// How many folders lie between the file and its pack, or else the folder that was loaded.
    pub(crate) depth: usize,
    /// The full prefixes of its packs, innermost first.
    pub(crate) packs: Vec<String>,
    /// The folder of its innermost pack.
    pub(crate) pack_folder: Option<PathBuf>,
    /// The scope that a reader made from the file's name, before it was lengthened.
    pub(crate) short_scope: Option<String>,
    /// For each table whose name was lengthened, the name that its reader gave it.
    pub(crate) short_names: HashMap<String, String>,
    /// Whether it is a Sortes document that stands for a file of another format, as `beasts.csv.yaml` does.
    pub(crate) is_edited_copy: bool,
}
