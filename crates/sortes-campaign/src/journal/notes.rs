//! What a player writes in the log: notes, and the names of kept results.

use sortes::{Code, Diagnostic, Error, Rolled};

use super::{ActionKind, Body, Change, Fallible, Journal, Kept, Kind, LogEntry, Store};
use crate::text;

impl Journal {
    /// Writes a note in the log. It is Markdown, of any number of lines.
    pub fn note(&self, note: &str) -> Result<LogEntry, Error> {
        let note = text::required("note", text::prose("note", note)?)?;
        let start = text::excerpt(&note);
        let change = Change::new(ActionKind::Note, &start, format!("noted \"{start}\""));
        let (entry, _) =
            self.act(|action| Ok((action.append(Kind::Note, Body::note(note), None)?, change)))?;
        Ok(entry)
    }

    /// Rewrites a note, or the summary of a scene by the entry that opens or ends it. Given the text that an editor
    /// started from as `expected`, it refuses to overwrite what someone else has written since.
    pub fn edit_note(&self, id: u64, note: &str, expected: Option<&str>) -> Result<Change, Error> {
        let note = text::prose("note", note)?;
        self.change(|action| {
            let entry = action.own_text(id, expected)?;
            let id = entry.id;
            let start = text::excerpt(&note);
            let body = match entry.kind {
                Kind::Note => Body::note(text::required("note", note)?),
                _ => summarised(&entry, note),
            };
            action.revise(&LogEntry { body, ..entry })?;
            Ok(Change::new(ActionKind::EditNote, &start, format!("changed #{id} to \"{start}\"")))
        })
    }

    /// Deletes a note, or empties the summary of a scene. `expected` is as for [`edit_note`](Self::edit_note).
    pub fn delete_note(&self, id: u64, expected: Option<&str>) -> Result<Change, Error> {
        self.change(|action| {
            let entry = action.own_text(id, expected)?;
            let id = entry.id;
            let start = text::excerpt(&entry.body.text);
            if entry.kind == Kind::Note {
                action.delete::<Kept>(&id.to_string())?;
                action.restore(id, None)?;
            } else {
                action.revise(&LogEntry { body: summarised(&entry, String::new()), ..entry })?;
            }
            Ok(Change::new(ActionKind::DeleteNote, &start, format!("deleted \"{start}\" (#{id})")))
        })
    }

    /// Keeps a logged result, to find it again. It keeps the name and the note that it has unless new ones are given;
    /// at first it is named after its question or its table. Given the name and the note that an editor started from
    /// as `expected`, it refuses to overwrite others.
    pub fn keep(
        &self,
        id: u64,
        name: Option<&str>,
        note: Option<&str>,
        expected: Option<&Kept>,
    ) -> Result<Change, Error> {
        let name = name.map(|name| text::line("name", name)).transpose()?.filter(|name| !name.is_empty());
        let note = note.map(|note| text::prose("note", note)).transpose()?;
        self.change(|action| {
            let LogEntry { kind, body, kept, .. } = action.entry(id)?;
            if expected.is_some() && kept.is_some() && expected != kept.as_ref() {
                return Err(text::conflict(&format!("#{id}")).into());
            }
            let heading = text::excerpt(if kind == Kind::Note { &body.text } else { body.heading() });
            let before = kept.unwrap_or(Kept { name: heading, note: String::new() });
            let kept = Kept { name: name.unwrap_or(before.name), note: note.unwrap_or(before.note) };
            action.put(&id.to_string(), &kept)?;
            Ok(Change::new(ActionKind::Keep, &kept.name, format!("kept #{id} as \"{}\"", kept.name)))
        })
    }

    /// Stops keeping a result. It stays in the log.
    pub fn unkeep(&self, id: u64) -> Result<Change, Error> {
        self.change(|action| {
            let Some(kept) = action.entry(id)?.kept else {
                return Err(Diagnostic::error(Code::NotKept, format!("entry #{id} is not kept")).into());
            };
            action.delete::<Kept>(&id.to_string())?;
            Ok(Change::new(ActionKind::Unkeep, &kept.name, format!("stopped keeping \"{}\"", kept.name)))
        })
    }
}

/// The end of a scene, with another summary.
fn summarised(end: &LogEntry, summary: String) -> Body {
    Body::end_of_scene(summary, end.body.field("chaos").and_then(Rolled::as_i64))
}

impl Store<'_> {
    /// The note, or the end of a scene, that an id stands for.
    fn own_text(self, id: u64, expected: Option<&str>) -> Fallible<LogEntry> {
        let mut entry = self.entry(id)?;
        if entry.kind == Kind::Scene
            && let Some(end) = self.scenes()?.iter().find(|scene| scene.id == id).and_then(|scene| scene.end)
        {
            entry = self.entry(end)?;
        }
        if !matches!(entry.kind, Kind::Note | Kind::EndScene) {
            let message = format!("entry #{id} is neither a note nor a scene that has been ended");
            let hint = "`sortes journal log` shows the entries with their numbers";
            return Err(Diagnostic::error(Code::NotANote, message).with_hint(hint).into());
        }
        if expected.is_some_and(|expected| expected != entry.body.text) {
            return Err(text::conflict(&format!("#{id}")).into());
        }
        Ok(entry)
    }
}
