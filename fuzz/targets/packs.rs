//! Foundry's LevelDB packs, and zip files. The readers skip LevelDB's checksums when they are built for fuzzing.

use sortes_formats::Formats;

use crate::catalog::{builder, exercise, rendered};

/// An input gives these files of a module, with [`NEXT_FILE`] between them.
const FILES: [&str; 6] = [
    "m/packs/walks/000005.ldb",
    "m/packs/walks/000004.log",
    "m/packs/walks/MANIFEST-000002",
    "m/module.json",
    "m/src/a.json",
    "m/src/b.json",
];
const NEXT_FILE: &[u8] = b"<next>";

pub fn run_leveldb(mut bytes: &[u8]) {
    let mut files = vec![("m/packs/walks/CURRENT", &b"MANIFEST-000002\n"[..])];
    for name in FILES {
        let end =
            bytes.windows(NEXT_FILE.len()).position(|window| window == NEXT_FILE).unwrap_or(bytes.len());
        files.extend((end > 0).then_some((name, &bytes[..end])));
        bytes = bytes.get(end + NEXT_FILE.len()..).unwrap_or_default();
    }
    let module = || {
        files
            .iter()
            .fold(builder().reader(Formats::new()), |module, &(name, bytes)| module.bytes(name, bytes))
    };
    // Reading is far quicker than all that follows it, so most inputs stop there.
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>().is_multiple_of(8) {
        exercise(module, |_| true).inspect(crate::formats::convert);
    } else {
        rendered(module().documents());
    }
}

pub fn run_zip(bytes: &[u8]) {
    rendered(builder().reader(Formats::new()).bytes("a.zip", bytes).documents());
}
