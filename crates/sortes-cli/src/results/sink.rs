//! Where results go: standard output, and the file of `--save`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use sortes::{Code, Diagnostic};

use super::Format;
use crate::failure::{Failure, Fallible};
use crate::output::{print_safe, write_failed};

pub struct Sink {
    saved: Option<Saved>,
    is_pipe_closed: bool,
}

struct Saved {
    path: PathBuf,
    file: File,
    had_content: bool,
    /// The line breaks that must part the new results from those that the file had.
    owed: &'static str,
}

impl Sink {
    pub(super) fn open(save: Option<&Path>, format: Format) -> Fallible<Self> {
        Ok(Self { saved: save.map(|path| Saved::open(path, format)).transpose()?, is_pipe_closed: false })
    }

    /// Whether the results go only to a person's screen.
    pub(super) fn is_screen(&self) -> bool {
        self.saved.is_none() && io::stdout().is_terminal()
    }

    /// Writes a text that has been made printable.
    pub(super) fn write(&mut self, text: &str) -> Fallible {
        self.save(text)?;
        self.print(text)
    }

    /// The same, to the file alone.
    pub(super) fn save(&mut self, text: &str) -> Fallible {
        self.saved.as_mut().map_or(Ok(()), |saved| saved.append(text))
    }

    pub(super) fn saved_path(&self) -> Option<&Path> {
        self.saved.as_ref().map(|saved| saved.path.as_path())
    }

    /// Parts the next result from what the file had by an empty line.
    pub(super) fn start_paragraph(&mut self) -> Fallible {
        self.saved.iter_mut().filter(|saved| saved.had_content).try_for_each(|saved| saved.append("\n"))
    }

    /// Refuses a CSV file that has other columns, whose cells would end up under the wrong names.
    pub(super) fn check_header(&self, header: &str) -> Fallible {
        let Some(Saved { path, .. }) = self.saved.as_ref().filter(|saved| saved.had_content) else {
            return Ok(());
        };
        let found = csv::Reader::from_path(path).and_then(|mut reader| reader.byte_headers().cloned());
        let wanted = csv::Reader::from_reader(header.as_bytes()).byte_headers().cloned();
        if found.ok() == wanted.ok() {
            return Ok(());
        }
        let message = format!("{} has other columns than these results", path.display());
        let hint = format!("save to another file, or to one that starts with {}", header.trim_end());
        Err(Diagnostic::error(Code::OtherColumns, message).with_hint(hint).into())
    }

    /// Writes a CSV header, but not to a file that has it.
    pub(super) fn write_header(&mut self, header: &str) -> Fallible {
        self.check_header(header)?;
        self.saved
            .iter_mut()
            .filter(|saved| !saved.had_content)
            .try_for_each(|saved| saved.append(header))?;
        self.print(header)
    }

    fn print(&mut self, text: &str) -> Fallible {
        if self.is_pipe_closed {
            return Ok(());
        }
        match print_safe(text) {
            // `--save all.txt | head` still saves them all.
            Err(Failure::ClosedPipe) if self.saved.is_some() => self.is_pipe_closed = true,
            printed => printed?,
        }
        Ok(())
    }
}

impl Saved {
    fn open(path: &Path, format: Format) -> Fallible<Self> {
        let had_content = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
        if had_content && matches!(format, Format::Svg | Format::Html) {
            let what = if format == Format::Svg { "picture" } else { "booklet" };
            let message =
                format!("{} already has content, and a {what} cannot be added to it", path.display());
            return Err(Diagnostic::error(Code::FileExists, message).with_hint("save to a new file").into());
        }
        if had_content
            && read_at(path, SeekFrom::Start(0)).is_some_and(|start| &start == b"SQLite format 3\0")
        {
            let message = format!("{} is a journal, which saving text to it would damage", path.display());
            let hint = "name a journal with --journal, and save to another file";
            return Err(Diagnostic::error(Code::FileExists, message).with_hint(hint).into());
        }
        let file = File::options().append(true).create(true).open(path);
        let file = file.map_err(|cause| write_failed(path.display(), &cause))?;
        let lacks_break = had_content && read_at(path, SeekFrom::End(-1)).is_some_and(|[last]| last != b'\n');
        Ok(Self { path: path.to_owned(), file, had_content, owed: if lacks_break { "\n" } else { "" } })
    }

    fn append(&mut self, text: &str) -> Fallible {
        let parts = [std::mem::take(&mut self.owed), text];
        let written = parts.iter().try_for_each(|part| self.append_whole(part.as_bytes()));
        written.map_err(|cause| write_failed(self.path.display(), &cause))
    }

    /// On a full disk, takes back the part that was written: the file never ends in half a result.
    fn append_whole(&mut self, bytes: &[u8]) -> io::Result<()> {
        let length = self.file.metadata()?.len();
        self.file.write_all(bytes).inspect_err(|_| _ = self.file.set_len(length))
    }
}

fn read_at<const N: usize>(path: &Path, place: SeekFrom) -> Option<[u8; N]> {
    let mut file = File::open(path).ok()?;
    let mut bytes = [0; N];
    file.seek(place).and_then(|_| file.read_exact(&mut bytes)).ok().map(|()| bytes)
}
