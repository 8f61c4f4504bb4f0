//! `convert`: carries tables to another tool's format.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use sortes::{Code, Diagnostic, printable};
use sortes_campaign::{write_atomically, write_new};
use sortes_formats::{Conversion, ConvertedFile, Format};

use crate::context::{self, Context};
use crate::failure::{Failure, Fallible};
use crate::output::{counted, print_safe, write_failed};
use crate::terminal;

/// Write tables in another tool's format, and say what it cannot hold
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes convert road.csv --to sortes -o road.yaml
  sortes convert tables/ --to foundry -o marsh.zip     a module to install, with its links
  sortes convert loot.yaml --to markdown --fit d100    weights become ranges on a d100
  sortes convert tables/ --to csv -o sheets/           one file a table")]
pub struct Convert {
    /// Files or folders (- for standard input)
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// The format to write: sortes, mythic, foundry, roll20, csv or markdown
    #[arg(long, value_name = "FORMAT", value_parser = writable)]
    to: Format,
    /// The file to write, or a folder [default: standard output]
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    output: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
    /// Give every table ranges on this die, such as d100
    #[arg(long, value_name = "DIE")]
    fit: Option<String>,
}

impl Convert {
    pub fn run(self, context: &Context) -> Fallible {
        let library = context.library(context.journal()?.as_ref(), &self.paths)?;
        let documents = library.builder_of(&self.paths)?.skip_faulty(true).documents()?;
        let output = self.output.as_deref();
        let file = output.filter(|path| !is_folder(path));
        let mut conversion = self.fit.iter().fold(Conversion::new(self.to), Conversion::fit);
        if let Some(name) = file.and_then(Path::file_name) {
            conversion = conversion.file_stem(name.to_string_lossy());
        } else if output.is_some() {
            conversion = conversion.for_folder();
        }
        let diagnostics = documents.iter().flat_map(|document| &document.diagnostics);
        let converted =
            conversion.write(&documents).inspect_err(|_| terminal::report(diagnostics.clone()))?;
        terminal::report(diagnostics.chain(converted.losses()));

        match (converted.files(), output, file) {
            ([only], None, _) => print_file(only.text()),
            ([only], _, Some(file)) => {
                write_file(file, only.bytes(), self.force)?;
                terminal::say(&format!("wrote {}", file.display()));
                Ok(())
            }
            (files, Some(folder), _)
                if file.is_none_or(|file| file.extension().is_none() && !file.exists()) =>
            {
                write_folder(folder, files, self.force)?;
                terminal::say(&format!(
                    "wrote {} in {}",
                    counted(files.len(), "file", "files"),
                    folder.display()
                ));
                Ok(())
            }
            (files, ..) => {
                let message = format!("as {}, these tables take {} files, one each", self.to, files.len());
                Err(Failure::usage(message, "name a folder for them: -o tables/"))
            }
        }
    }
}

fn writable(text: &str) -> Result<Format, String> {
    context::format(text).ok().filter(|format| Conversion::FORMATS.contains(format)).ok_or_else(|| {
        let names: Vec<String> = Conversion::FORMATS.iter().map(Format::to_string).collect();
        format!("the formats that can be written are {}", names.join(", "))
    })
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// A redirected file must be the same as one written with `-o`. Only a terminal is spared its control characters.
pub fn print_file(text: &str) -> Fallible {
    if io::stdout().is_terminal() {
        print_safe(&printable(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
    } else {
        print_safe(text)
    }
}

/// Writes all of a file or none of it.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>, force: bool) -> Fallible {
    if force {
        return Ok(write_atomically(path, content)?);
    }
    refuse_existing(path)?;
    Ok(write_new(path, content)?)
}

pub fn refuse_existing(path: &Path) -> Fallible {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let problem = Diagnostic::error(Code::FileExists, format!("{} already exists", path.display()));
    Err(problem.with_hint("add --force to overwrite it, or choose another name").into())
}

/// Writes all of the files or none of them.
fn write_folder(folder: &Path, files: &[ConvertedFile], force: bool) -> Fallible {
    for path in files.iter().map(|file| folder.join(file.name())) {
        if !force {
            refuse_existing(&path)?;
        } else if fs::metadata(&path).is_ok_and(|found| found.is_dir() || found.permissions().readonly()) {
            return Err(write_failed(path.display(), &io::Error::other("it is a folder, or read-only")));
        }
    }
    let is_new = !folder.exists();
    let written = fs::create_dir_all(folder).and_then(|()| swap_in(folder, files));
    if written.is_err() && is_new {
        let _ = fs::remove_dir(folder);
    }
    written.map_err(|cause| write_failed(format!("in {}", folder.display()), &cause))
}

/// Writes drafts of all the files, then moves each into place. If a move fails, the earlier ones are taken back.
fn swap_in(folder: &Path, files: &[ConvertedFile]) -> io::Result<()> {
    let drafts = tempfile::Builder::new().prefix(".sortes-").tempdir_in(folder)?;
    let draft = |age: &str, at: usize| drafts.path().join(format!("{age}-{at}"));
    for (at, file) in files.iter().enumerate() {
        let mut written = fs::File::create_new(draft("new", at))?;
        written.write_all(file.bytes())?;
        written.sync_all()?;
    }
    let mut moved = Vec::new();
    let swapped = files.iter().enumerate().try_for_each(|(at, file)| {
        let path = folder.join(file.name());
        let aside = path.symlink_metadata().is_ok().then(|| (path.clone(), draft("old", at)));
        aside
            .into_iter()
            .chain([(draft("new", at), path)])
            .try_for_each(|(from, to)| fs::rename(&from, &to).map(|()| moved.push((from, to))))
    });
    swapped.inspect_err(|_| moved.iter().rev().for_each(|(from, to)| _ = fs::rename(to, from)))
}
