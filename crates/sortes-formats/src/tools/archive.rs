//! Zip files, which open like a folder. Only the files that may hold tables are unpacked.

use std::io::Read;
use std::path::Path;

use sortes::sorting::SharedSort;
use sortes::{Archive, Code, Diagnostic, Error};
use zip::ZipArchive;

use super::foundry::manifest::{Holds, Manifest};

struct Member {
    index: usize,
    path: String,
    /// What the archive says that it unpacks to.
    size: u64,
}

/// The path and the bytes of each wanted file, in the order of a walk through folders.
pub(crate) fn unpack(archive: &mut Archive<'_>) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let name = archive.name;
    let unreadable = |cause: &dyn std::fmt::Display| {
        Diagnostic::error(Code::DamagedPack, format!("this zip file is cut off, damaged or locked: {cause}"))
            .in_file(name)
            .with_hint("download or copy it again, or unpack it and open the folder")
    };
    let mut zip = ZipArchive::new(&mut *archive.content).map_err(|cause| unreadable(&cause))?;
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|cause| unreadable(&cause))?;
        let written = file.name().map_err(|cause| unreadable(&cause))?;
        let parts: Vec<&str> = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let path = parts.join("/");
        if file.is_file() && (archive.is_wanted)(&path) {
            members.push(Member { index, path, size: file.size() });
        }
    }
    members.shared_sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));

    let mut read = |member: &Member| {
        let file = zip.by_index(member.index).map_err(|cause| unreadable(&cause))?;
        // Reading on to the end has the checksum checked, and shows a size that is untrue.
        let mut bytes = Vec::new();
        file.take(member.size + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(&cause))?;
        if bytes.len() as u64 > member.size {
            return Err(unreadable(&format!("{} is larger than the archive says", member.path)));
        }
        Ok(bytes)
    };
    let most_bytes = archive.limits.file_bytes;
    let fits = |members: &[Member]| {
        members.iter().fold(0_u64, |sum, member| sum.saturating_add(member.size)) <= most_bytes
    };
    if !fits(&members) {
        // A module's scenes, actors and sources may be far larger than its tables.
        let manifests = members.iter().filter(|member| Manifest::has_its_name(Path::new(&member.path)));
        let outermost =
            manifests.min_by_key(|member| member.path.len()).filter(|member| member.size <= most_bytes);
        let manifest = outermost.and_then(|member| {
            Some((member.index, Manifest::read(Path::new(&member.path), &read(member).ok()?)?))
        });
        if let Some((index, manifest)) = manifest {
            let holds_tables = |path: &str| {
                manifest.pack_of(Path::new(path)).is_some_and(|pack| pack.holds != Holds::OtherDocuments)
            };
            members.retain(|member| member.index == index || holds_tables(&member.path));
        }
    }
    if !fits(&members) {
        let message = format!(
            "unpacked, this zip file passes the size limit of {}",
            sortes::text::byte_count(most_bytes)
        );
        let problem = Diagnostic::error(Code::Limit, message).in_file(name);
        return Err(problem
            .with_hint("unpack it, and open the folder or the files that hold the tables")
            .into());
    }
    members.into_iter().map(|member| Ok(read(&member).map(|bytes| (member.path, bytes))?)).collect()
}
