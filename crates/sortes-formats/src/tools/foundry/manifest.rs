//! The manifest of a module, a game system or a world, which lists its packs.

use std::path::{Component, Path, PathBuf};

use sortes::{FoundFile, Input, Node, read_data};

use crate::common::import::text;

pub(crate) struct Manifest {
    /// The folder that holds it.
    pub folder: PathBuf,
    pub packs: Vec<DeclaredPack>,
    /// Files and folders of the package that hold no tables, though they may look as if they did.
    pub other_paths: Vec<PathBuf>,
}

pub(crate) struct DeclaredPack {
    /// What links call it: `package.pack`. A world's own tables are in no compendium.
    pub collection: Option<String>,
    /// Its LevelDB folder. Before version 11 it was a file of that name with `.db` added.
    pub folder: PathBuf,
    pub holds: Holds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    Tables,
    /// Adventures, which may have tables inside.
    Adventures,
    OtherDocuments,
}

impl Manifest {
    pub(crate) fn has_its_name(path: &Path) -> bool {
        ["module.json", "system.json", "world.json"].iter().any(|name| path.ends_with(name))
    }

    pub(super) fn of_file(file: &FoundFile<'_>) -> Option<Self> {
        Self::has_its_name(file.path()).then(|| Self::read(file.path(), &file.bytes().ok()?))?
    }

    /// `None` for any other file, such as someone's own `world.json`.
    pub(crate) fn read(path: &Path, bytes: &[u8]) -> Option<Self> {
        let root = read_data(&Input::new("manifest.json", bytes)).ok()?;
        let id = text(&root, "id").or(text(&root, "name"))?;
        let declared = root.get("packs").map_or(&[][..], Node::items);
        let version_keys = ["compatibility", "minimumCoreVersion", "compatibleCoreVersion", "coreVersion"];
        if !declared.iter().any(Node::is_map) && version_keys.iter().all(|key| root.get(key).is_none()) {
            return None;
        }
        let folder = path.parent()?;
        let is_world = path.ends_with("world.json");
        let package = if is_world { "world" } else { id };
        let mut packs: Vec<DeclaredPack> =
            declared.iter().filter_map(|pack| DeclaredPack::read(pack, package, folder)).collect();
        let languages = root.get("languages").into_iter().flat_map(Node::items);
        let mut other_paths: Vec<PathBuf> =
            languages.filter_map(|language| Some(inside(folder, text(language, "path")?))).collect();
        other_paths.extend([path.to_owned(), folder.join("templates"), folder.join("template.json")]);
        if is_world {
            packs.push(DeclaredPack {
                collection: None,
                folder: folder.join("data/tables"),
                holds: Holds::Tables,
            });
            other_paths.push(folder.join("data"));
        }
        Some(Self { folder: folder.to_owned(), packs, other_paths })
    }

    /// The pack that a file is part of.
    pub(crate) fn pack_of(&self, file: &Path) -> Option<&DeclaredPack> {
        self.packs.iter().find(|pack| {
            let is_in_folder = file.parent() == Some(&pack.folder) && super::packs::is_leveldb_file(file);
            is_in_folder || file == pack.folder || file.as_os_str() == with_db(&pack.folder).as_os_str()
        })
    }
}

impl DeclaredPack {
    fn read(pack: &Node, package: &str, folder: &Path) -> Option<Self> {
        let name = text(pack, "name")?;
        let usual_path = format!("packs/{name}");
        let path = text(pack, "path").unwrap_or(&usual_path);
        let holds = match text(pack, "type").or(text(pack, "entity"))? {
            "RollTable" => Holds::Tables,
            "Adventure" => Holds::Adventures,
            _ => Holds::OtherDocuments,
        };
        let folder = inside(folder, path.strip_suffix(".db").unwrap_or(path));
        Some(Self { collection: Some(format!("{package}.{name}")), folder, holds })
    }
}

/// A path of the manifest, which may start with `./` or `/`.
fn inside(folder: &Path, path: &str) -> PathBuf {
    let parts = Path::new(path).components().filter(|part| matches!(part, Component::Normal(_)));
    parts.fold(folder.to_owned(), |path, part| path.join(part))
}

/// The NeDB file that a pack's folder replaces.
pub(super) fn with_db(folder: &Path) -> PathBuf {
    let mut name = folder.as_os_str().to_owned();
    name.push(".db");
    name.into()
}
