//! Finds the packs and modules among a builder's files, and tells each table file what its module knows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sortes::{Code, Diagnostic, Error, FoundFile, Input, Node};

use super::manifest::{DeclaredPack, Holds, Manifest, with_db};
use super::package::{PackFile, Package};
use super::packs::{self, Joined, SourceRecord};
use super::{leveldb, nedb};
use crate::common::import::text;

/// Whether a file that is named by itself means its whole folder.
pub(crate) fn stands_for_folder(file: &FoundFile<'_>) -> bool {
    let is_database_file = packs::is_leveldb_file(file.path()) && packs::is_database(&[file]);
    is_database_file || file.file_name() == "CURRENT" || Manifest::of_file(file).is_some()
}

/// A file that holds tables, or stands for a folder that does.
struct TableFile {
    index: usize,
    /// The compendium that it is, where a manifest tells.
    collection: Option<String>,
    table_ids: Vec<String>,
    is_source: bool,
    is_joined: bool,
    notes: Vec<Diagnostic>,
}

struct Finder<'f, 'a> {
    files: &'f mut [FoundFile<'a>],
    manifests: Vec<Manifest>,
    /// The files of each LevelDB folder.
    databases: BTreeMap<PathBuf, Vec<usize>>,
}

pub(crate) fn read_together(files: &mut [FoundFile<'_>]) {
    let manifests = files.iter().filter_map(Manifest::of_file).collect();
    let databases = databases(files);
    let mut finder = Finder { files, manifests, databases };
    let mut table_files = finder.join_databases();
    table_files.extend(finder.declared_nedb_files());
    table_files.extend(finder.sources());

    let mut by_manifest: BTreeMap<Option<usize>, Vec<TableFile>> = BTreeMap::new();
    by_manifest.extend((0..finder.manifests.len()).map(|manifest| (Some(manifest), Vec::new())));
    for file in table_files {
        by_manifest.entry(finder.manifest_of(finder.files[file.index].path())).or_default().push(file);
    }
    let packages: Vec<_> = by_manifest
        .into_iter()
        .map(|(manifest, files)| (finder.package(manifest, &files), manifest, files))
        .collect();
    finder.pass_over_other_files();
    for (package, manifest, table_files) in packages {
        finder.hand_out(Arc::new(package), manifest, table_files);
    }
}

fn databases(files: &[FoundFile<'_>]) -> BTreeMap<PathBuf, Vec<usize>> {
    let mut folders: BTreeMap<PathBuf, Vec<usize>> = BTreeMap::new();
    for (index, file) in files.iter().enumerate().filter(|(_, file)| packs::is_leveldb_file(file.path())) {
        folders.entry(file.path().parent().unwrap_or(Path::new("")).to_owned()).or_default().push(index);
    }
    folders.retain(|_, members| {
        // One file alone, such as an upload, does not hold the pack as it stands.
        let is_alone = matches!(members[..], [only] if !files[only].is_in_folder());
        !is_alone && packs::is_database(&among(files, members))
    });
    folders
}

fn among<'f, 'a>(files: &'f [FoundFile<'a>], indices: &[usize]) -> Vec<&'f FoundFile<'a>> {
    indices.iter().map(|&index| &files[index]).collect()
}

impl Finder<'_, '_> {
    /// The manifest of the innermost package that holds a file.
    fn manifest_of(&self, file: &Path) -> Option<usize> {
        let around =
            self.manifests.iter().enumerate().filter(|(_, manifest)| file.starts_with(&manifest.folder));
        around.max_by_key(|(_, manifest)| manifest.folder.as_os_str().len()).map(|(index, _)| index)
    }

    fn declared_pack(&self, file: &Path) -> Option<&DeclaredPack> {
        self.manifests[self.manifest_of(file)?].pack_of(file)
    }

    /// Whether its manifest shows that a file holds no tables.
    fn holds_no_tables(&self, file: &Path) -> bool {
        let Some(manifest) = self.manifest_of(file).map(|index| &self.manifests[index]) else { return false };
        match manifest.pack_of(file) {
            Some(pack) => pack.holds == Holds::OtherDocuments,
            None => manifest.other_paths.iter().any(|path| file.starts_with(path)),
        }
    }

    /// LevelDB moves the files that it no longer trusts to a folder `lost`.
    fn is_lost(&self, file: &Path) -> bool {
        let folder = file.parent().filter(|folder| folder.ends_with("lost"));
        folder.and_then(Path::parent).is_some_and(|database| self.databases.contains_key(database))
    }

    /// A `.db` file beside a folder of its name is what Foundry made the folder from, and has not changed since.
    fn is_stale(&self, file: &FoundFile<'_>) -> bool {
        let folder = file.name().strip_suffix(".db").map(Path::new);
        file.is_in_folder() && folder.is_some_and(|folder| self.databases.contains_key(folder))
    }

    /// Makes one file of each LevelDB folder stand for all its tables.
    fn join_databases(&mut self) -> Vec<TableFile> {
        let mut table_files = Vec::new();
        for members in self.databases.values() {
            let named = members.iter().find(|&&index| !self.files[index].is_in_folder());
            let index = *named.unwrap_or(&members[0]);
            let path = self.files[index].path();
            if self.holds_no_tables(path) || self.is_lost(path) {
                continue;
            }
            let collection = self.declared_pack(path).and_then(|pack| pack.collection.clone());
            let mut file = TableFile { collection, is_joined: true, ..TableFile::new(index) };
            let content =
                packs::join_leveldb(&among(self.files, members)).map(|Joined { lines, table_ids, notes }| {
                    file.table_ids = table_ids;
                    file.notes = notes;
                    lines.into_bytes()
                });
            self.files[index].stand_for_folder(content);
            table_files.push(file);
        }
        table_files
    }

    fn declared_nedb_files(&self) -> Vec<TableFile> {
        let mut table_files = Vec::new();
        for (index, file) in self.files.iter().enumerate().filter(|(_, file)| file.name().ends_with(".db")) {
            let pack = self.declared_pack(file.path()).filter(|pack| pack.holds != Holds::OtherDocuments);
            if let Some(pack) = pack.filter(|_| !self.is_stale(file)) {
                let table_ids = nedb_records(file)
                    .iter()
                    .filter_map(|record| text(record, "_id"))
                    .map(str::to_owned)
                    .collect();
                table_files.push(TableFile {
                    collection: pack.collection.clone(),
                    table_ids,
                    ..TableFile::new(index)
                });
            }
        }
        table_files
    }

    /// The files that hold one table each. Rows that are other files of its folder are joined to it.
    fn sources(&mut self) -> Vec<TableFile> {
        let mut tables = Vec::new();
        let mut rows: HashMap<PathBuf, HashMap<String, (usize, Node)>> = HashMap::new();
        for (index, file) in self.files.iter().enumerate() {
            let folder = || file.path().parent().unwrap_or(Path::new("")).to_owned();
            match SourceRecord::read(file) {
                Some(SourceRecord::Table { id, table }) => tables.push((index, folder(), id, table)),
                Some(SourceRecord::Row { key, row }) => {
                    _ = rows.entry(folder()).or_default().insert(key, (index, row))
                }
                None => {}
            }
        }
        let mut table_files = Vec::new();
        for (index, folder, id, table) in tables {
            let joined = packs::join_source(&id, &table, rows.entry(folder).or_default());
            table_files.push(TableFile {
                table_ids: vec![id],
                is_source: true,
                is_joined: joined.is_some(),
                ..TableFile::new(index)
            });
            if let Some((line, row_files)) = joined {
                self.files[index].replace(Ok(line.into_bytes()));
                row_files.into_iter().for_each(|row_file| self.files[row_file].pass_over());
            }
        }
        table_files
    }

    fn package(&self, manifest: Option<usize>, table_files: &[TableFile]) -> Package {
        let mut package = Package::default();
        let Some(manifest) = manifest.map(|index| &self.manifests[index]) else { return package };
        for file in table_files {
            for id in &file.table_ids {
                package.homes.entry(id.clone()).or_default().extend(file.collection.clone());
            }
        }
        let texts = table_files.iter().filter_map(|file| self.files[file.index].bytes().ok());
        let unlabelled: HashSet<String> =
            texts.flat_map(|text| super::markup::unlabelled_ids(&text)).collect();
        for pack in &manifest.packs {
            package.packs.extend(pack.collection.clone().map(|collection| (collection, pack.holds)));
            if pack.holds == Holds::OtherDocuments && !unlabelled.is_empty() {
                package.names.extend(self.names_in(pack, &unlabelled).unwrap_or_default());
            }
        }
        package
    }

    /// The names of some documents of a pack, by their ids.
    fn names_in(&self, pack: &DeclaredPack, ids: &HashSet<String>) -> Result<Vec<(String, String)>, Error> {
        let records = match self.databases.get(&pack.folder) {
            Some(members) => {
                let is_wanted = |key: &str| key.rsplit(['!', '.']).next().is_some_and(|id| ids.contains(id));
                let records = leveldb::read(&among(self.files, members), &is_wanted)?.records;
                records
                    .values()
                    .filter_map(|record| sortes::read_data(&Input::new("record.json", record)).ok())
                    .collect()
            }
            None => {
                let path = with_db(&pack.folder);
                self.files.iter().find(|file| file.path() == path).map(nedb_records).unwrap_or_default()
            }
        };
        let name = |record: &Node| Some((text(record, "_id")?.to_owned(), text(record, "name")?.to_owned()));
        Ok(records.iter().filter_map(name).filter(|(id, _)| ids.contains(id)).collect())
    }

    fn pass_over_other_files(&mut self) {
        let in_databases: HashSet<usize> = self.databases.values().flatten().copied().collect();
        for index in 0..self.files.len() {
            let file = &self.files[index];
            let is_joined = in_databases.contains(&index) && packs::is_leveldb_file(file.path());
            let is_of_package = (file.is_in_folder() || Manifest::has_its_name(file.path()))
                && self.holds_no_tables(file.path());
            if is_joined || is_of_package || self.is_stale(file) || self.is_lost(file.path()) {
                self.files[index].pass_over();
            }
        }
    }

    fn hand_out(&mut self, package: Arc<Package>, manifest: Option<usize>, table_files: Vec<TableFile>) {
        if let Some(manifest) = manifest.filter(|_| table_files.iter().all(|file| !file.is_source)) {
            self.report_missing_packs(manifest, &table_files);
        }
        for TableFile { index, collection, table_ids, is_source, is_joined, notes } in table_files {
            let is_packed = |id: &String| package.homes.get(id).is_some_and(|homes| !homes.is_empty());
            if is_source && self.files[index].is_in_folder() && table_ids.iter().all(is_packed) {
                self.files[index].pass_over();
                continue;
            }
            let has_lines = is_joined || !is_source;
            self.files[index].set_context(PackFile {
                package: package.clone(),
                collection,
                has_lines,
                notes,
            });
        }
    }

    /// Turns a manifest into a file with no tables that tells which of its table packs are not there.
    fn report_missing_packs(&mut self, manifest: usize, table_files: &[TableFile]) {
        let manifest = &self.manifests[manifest];
        let is_missing = |pack: &&DeclaredPack| {
            let is_found = table_files.iter().any(|file| file.collection == pack.collection);
            pack.holds == Holds::Tables && pack.collection.is_some() && !is_found
        };
        let is_manifest = |file: &&mut FoundFile<'_>| {
            Manifest::has_its_name(file.path()) && file.path().parent() == Some(&manifest.folder)
        };
        let Some(file) = self.files.iter_mut().find(is_manifest) else { return };
        let missing: Vec<String> = manifest
            .packs
            .iter()
            .filter(is_missing)
            .map(|pack| {
                pack.folder.strip_prefix(&manifest.folder).unwrap_or(&pack.folder).display().to_string()
            })
            .collect();
        if missing.is_empty() {
            return;
        }
        let message =
            format!("this manifest names packs of tables that are not there: {}", missing.join(", "));
        let warning = Diagnostic::warning(Code::DamagedPack, message).in_file(file.name());
        let notes = vec![warning.with_hint("open the module's whole folder, or the zip of its release")];
        file.replace(Ok(Vec::new()));
        file.set_context(PackFile { package: Arc::default(), collection: None, has_lines: true, notes });
    }
}

impl TableFile {
    fn new(index: usize) -> Self {
        Self {
            index,
            collection: None,
            table_ids: Vec::new(),
            is_source: false,
            is_joined: false,
            notes: Vec::new(),
        }
    }
}

fn nedb_records(file: &FoundFile<'_>) -> Vec<Node> {
    let Ok(bytes) = file.bytes() else { return Vec::new() };
    let input = Input::new(file.name(), &bytes).with_limits(*file.limits());
    input.source().map(|source| nedb::records(&source, file.limits(), |_| {})).unwrap_or_default()
}
