//! Several files in one body: a line of JSON with the path and the size of each, then their bytes.

use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use sortes::{Code, Diagnostic, Error};
use sortes_campaign::{FileChange, MemoryWorkspace, Workspace};

#[derive(Deserialize)]
struct Listed {
    path: PathBuf,
    size: usize,
}

/// The files of a bundle, as the only ones of a workspace.
pub(super) fn unpack(bundle: &[u8]) -> Result<MemoryWorkspace, Error> {
    let line_end =
        bundle.iter().position(|&byte| byte == b'\n').ok_or_else(|| faulty("it has no first line"))?;
    let listed: Vec<Listed> =
        serde_json::from_slice(&bundle[..line_end]).map_err(|cause| faulty(&cause.to_string()))?;
    let mut rest = &bundle[line_end + 1..];
    let mut files = Vec::new();
    for Listed { path, size } in listed {
        if !is_plain(&path) {
            return Err(faulty(&format!("\"{}\" is not a path inside a folder", path.display())));
        }
        let bytes = rest.split_off(..size).ok_or_else(|| faulty("it is shorter than its first line says"))?;
        files.push(FileChange::Create { path, bytes: bytes.to_vec() });
    }
    if !rest.is_empty() {
        return Err(faulty("it is longer than its first line says"));
    }
    let workspace = MemoryWorkspace::new();
    workspace.commit(&files)?;
    Ok(workspace)
}

fn is_plain(path: &Path) -> bool {
    path.file_name().is_some() && path.components().all(|part| matches!(part, Component::Normal(_)))
}

fn faulty(cause: &str) -> Error {
    let problem = Diagnostic::error(Code::BadBody, format!("this bundle of files cannot be used: {cause}"));
    problem
        .with_hint(r#"send a line such as [{"path": "a.csv", "size": 12}], then the bytes of each file"#)
        .into()
}
