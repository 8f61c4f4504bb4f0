//! Finds the definitions that a text fits in one way, near a given file.
//!
//! `Names::known` is sorted by folder and file. So a file, a folder and a pack are each one range of it, and a
//! binary search finds what fits within any of them, however many namesakes lie outside.

use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use strum::EnumCount;

use super::outline::Namespace;
use super::{Known, Names};
use crate::sorting::SharedSort;
use crate::syntax::input::composed;

/// A way in which a text can fit a definition.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub(super) enum Way {
    /// An id that its file gives.
    Id,
    /// The name of its file, which is the id of a file's only table.
    FileId,
    /// Either id, in any letter case.
    LooseId,
    ListName,
    GeneratorName,
    /// A name that its file spells out, in any letter case.
    LooseListName,
    LooseGeneratorName,
    /// The name that its reader gave it.
    ShortName,
    /// A name that a reader made up, short or full, in any letter case.
    LooseShortName,
    /// The name with the whole of its path.
    WholePath,
    /// The name with some of its path.
    Path,
    /// In any letter case.
    Title,
    /// Its file's name in any letter case, with or without the extension. Only a file's first definition fits so.
    File,
}

impl Way {
    pub fn name_in(namespace: Namespace) -> Self {
        match namespace {
            Namespace::Lists => Self::ListName,
            Namespace::Generators => Self::GeneratorName,
        }
    }

    fn is_loose(self) -> bool {
        matches!(
            self,
            Self::LooseId
                | Self::LooseListName
                | Self::LooseGeneratorName
                | Self::LooseShortName
                | Self::Title
                | Self::File
        )
    }
}

/// For each way, the keys of all definitions with their places in `Names::known`, sorted. Each is made on first use.
#[derive(Default)]
pub(super) struct Index([OnceLock<Vec<(String, usize)>>; Way::COUNT]);

/// A text to look up, in the two forms that keys have.
pub(super) struct Query {
    pub exact: String,
    pub loose: String,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let exact = composed(text.to_owned());
        Self { loose: exact.trim().to_lowercase(), exact }
    }
}

/// A text as it is compared in any letter case. Some systems store the names of files with their accents apart.
pub(super) fn loose(text: &str) -> String {
    composed(text.trim().to_lowercase())
}

/// The definitions that are so near to a file.
#[derive(Clone, Default)]
pub(super) struct Ring {
    /// A range of `Names::known`.
    pub places: Range<usize>,
    /// Those that are passed over, because an editor is replacing their file.
    hidden: Range<usize>,
}

impl From<Range<usize>> for Ring {
    fn from(places: Range<usize>) -> Self {
        Self { places, hidden: 0..0 }
    }
}

#[derive(Clone, Default)]
pub(super) struct Rings {
    pub file: Ring,
    pub folder: Ring,
    pub pack: Ring,
    pub library: Ring,
    pub builtin: Ring,
}

impl Rings {
    /// Those of the user's files, nearest first.
    pub fn of_user(&self) -> [&Ring; 4] {
        [&self.file, &self.folder, &self.pack, &self.library]
    }

    pub fn hide(&mut self, places: Range<usize>) {
        for ring in [&mut self.folder, &mut self.pack, &mut self.library] {
            ring.hidden = places.clone();
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Ring> {
        self.of_user().into_iter().chain([&self.builtin])
    }
}

impl Names {
    /// The places of the definitions within a ring that a text fits in one way.
    pub(super) fn fits(&self, way: Way, query: &Query, ring: &Ring) -> impl Iterator<Item = usize> {
        let is_path = matches!(way, Way::Path | Way::WholePath);
        let key = match way {
            _ if is_path => last_two_parts(&query.loose),
            _ if way.is_loose() => &query.loose,
            _ => &query.exact,
        };
        let keys: &[(String, usize)] = match way {
            _ if ring.places.is_empty() || (is_path && !key.contains('.')) => &[],
            Way::WholePath => self.keys(Way::Path),
            _ => self.keys(way),
        };
        let before = |place: usize| keys.partition_point(|(known, at)| (known.as_str(), *at) < (key, place));
        let Ring { places, hidden } = ring.clone();
        let end = places.end;
        let same_key =
            keys[before(places.start)..].iter().take_while(move |(known, at)| known == key && *at < end);
        let shown = same_key.map(|&(_, at)| at).filter(move |at| !hidden.contains(at));
        shown.filter(move |&at| !is_path || self.has_path(at, way, &query.loose))
    }

    fn has_path(&self, at: usize, way: Way, name: &str) -> bool {
        let known = &self.known[at];
        let Some(names) = self.outline_of(known).path_names(self.declared(known)) else { return false };
        if way == Way::WholePath {
            return names.whole().to_lowercase() == name;
        }
        names.longer().any(|longer| longer.to_lowercase() == name)
    }

    pub(super) fn keys(&self, way: Way) -> &[(String, usize)] {
        self.index.0[way as usize].get_or_init(|| {
            let mut keys = Vec::new();
            for (at, known) in self.known.iter().enumerate() {
                keys.extend(self.keys_of(known, way).into_iter().map(|key| (key, at)));
            }
            keys.shared_sort();
            keys.dedup();
            keys
        })
    }

    fn keys_of(&self, known: &Known, way: Way) -> Vec<String> {
        let outline = self.outline_of(known);
        let declared = self.declared(known);
        let location = &outline.home.location;
        let name_if = |is_key: bool| is_key.then(|| known.name.clone());
        let is_list = declared.namespace == Namespace::Lists;
        let keys = match way {
            Way::Id | Way::FileId => {
                let id = declared.id.clone().map(composed);
                let is_stem = |id: &String| *id == composed(lossy(location.file_stem()));
                Vec::from_iter(id.filter(|id| is_stem(id) == (way == Way::FileId)))
            }
            Way::LooseId => Vec::from_iter(declared.id.clone()),
            Way::ListName => Vec::from_iter(name_if(is_list)),
            Way::GeneratorName => Vec::from_iter(name_if(!is_list)),
            Way::LooseListName => Vec::from_iter(name_if(is_list && !declared.is_derived)),
            Way::LooseGeneratorName => Vec::from_iter(name_if(!is_list)),
            Way::ShortName => Vec::from_iter(outline.path_names(declared).map(|names| names.short())),
            Way::LooseShortName => {
                let short = outline.path_names(declared).map(|names| names.short());
                short.into_iter().chain(name_if(declared.is_derived)).collect()
            }
            // A key for each depth of each table would be slow to make, so `has_path` compares the rest of the path.
            Way::Path | Way::WholePath => {
                let Some(names) = outline.path_names(declared) else { return Vec::new() };
                let shortest = names.longer().take(1).chain([names.whole()]);
                shortest.map(|name| last_two_parts(&name).to_lowercase()).collect()
            }
            Way::Title => declared.titles.clone(),
            Way::File if known.position == 0 => {
                vec![lossy(location.file_stem()), lossy(location.file_name())]
            }
            Way::File => Vec::new(),
        };
        if way.is_loose() { keys.iter().map(|key| loose(key)).collect() } else { keys }
    }

    /// The rings around a file of the user's, whose own definitions are `file`.
    pub(super) fn rings_around(&self, file: Range<usize>, location: &Path, pack: Option<&Path>) -> Rings {
        let users = &self.known[..self.first_builtin];
        let folder_of = |known: &Known| folder_of(&self.outline_of(known).home.location);
        let range = |folder: &Path, is_inside: fn(&Path, &Path) -> bool| {
            let start = users.partition_point(|known| folder_of(known) < folder);
            start..start + users[start..].partition_point(|known| is_inside(folder_of(known), folder))
        };
        Rings {
            file: file.into(),
            folder: range(self::folder_of(location), |other, folder| other == folder).into(),
            pack: pack.map_or(0..0, |pack| range(pack, |other, pack| other.starts_with(pack))).into(),
            ..self.rings_of_nowhere()
        }
    }

    /// The rings for a name that is written in no file.
    pub(super) fn rings_of_nowhere(&self) -> Rings {
        let builtin = self.first_builtin..self.known.len();
        Rings { library: (0..builtin.start).into(), builtin: builtin.into(), ..Rings::default() }
    }
}

pub(super) fn folder_of(location: &Path) -> &Path {
    location.parent().unwrap_or(location)
}

fn lossy(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn last_two_parts(name: &str) -> &str {
    name.rmatch_indices('.').nth(1).map_or(name, |(dot, _)| &name[dot + 1..])
}
