//! Finds the file that a `Use:` line means.
//!
//! Such a path ignores letter case, and starts from the root of its author's library, which is not known here. So
//! the file whose path ends with the most of it is taken.

use std::path::{Path, PathBuf};

use sortes::Neighbours;

use super::EXTENSIONS;

/// How many folders above a file the root of its library may be.
const LEVELS_UP: usize = 4;

/// The name of the file that `user` means by `path`.
pub(super) fn find(neighbours: &dyn Neighbours, user: &str, path: &str) -> Option<String> {
    let wanted: Vec<String> = parts(path.trim_matches('"')).filter(|part| part != "..").collect();
    let extension = Path::new(wanted.last()?).extension()?.to_str()?;
    if !EXTENSIONS.contains(&extension) && extension != "txt" {
        return None;
    }
    let mut candidates = neighbours.loaded_named(wanted.last()?);
    candidates.extend(in_folders_above(neighbours, user, &wanted));
    let shared = |one: &mut dyn Iterator<Item = String>, other: &mut dyn Iterator<Item = String>| {
        one.zip(other).take_while(|(one, other)| one == other).count()
    };
    let fit = |candidate: &String| {
        let same_end = shared(&mut parts(candidate).rev(), &mut wanted.iter().rev().cloned());
        let nearness = shared(&mut parts(candidate), &mut parts(user));
        (same_end, candidate != user, nearness, std::cmp::Reverse(parts(candidate).count()))
    };
    candidates.into_iter().rev().max_by_key(fit)
}

fn parts(path: &str) -> impl DoubleEndedIterator<Item = String> {
    path.split(['/', '\\']).map(str::trim).filter(|part| !matches!(*part, "" | ".")).map(str::to_lowercase)
}

/// A file that is not loaded: beside its user, or at its whole path from a folder above or from their `Common`.
fn in_folders_above(neighbours: &dyn Neighbours, user: &str, wanted: &[String]) -> Option<String> {
    let folder = Path::new(user).parent()?;
    let in_common = [&["common".to_owned()], wanted].concat();
    let mut base = folder.to_owned();
    for _ in 0..=LEVELS_UP {
        if let Some(found) =
            follow(neighbours, &base, wanted).or_else(|| follow(neighbours, &base, &in_common))
        {
            return Some(found);
        }
        if base.file_name().is_none() || !base.pop() {
            base.push("..");
        }
    }
    (1..wanted.len()).find_map(|start| follow(neighbours, folder, &wanted[start..]))
}

/// Goes down from a folder by these names, in any letter case.
fn follow(neighbours: &dyn Neighbours, folder: &Path, names: &[String]) -> Option<String> {
    let mut path = PathBuf::from(folder);
    for name in names {
        let listed = neighbours.list(&path);
        path.push(listed.iter().find(|listed| listed.to_lowercase() == *name)?);
    }
    Some(path.to_string_lossy().into_owned())
}
