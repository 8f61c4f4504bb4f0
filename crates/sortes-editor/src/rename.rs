//! Saves a table whose name, title or file changes, so that all that led to it still does.

use sortes::{Code, Diagnostic, Error, ItemKind};
use sortes_campaign::FileChange;

use crate::Editor;
use crate::answers::SavedTable;
use crate::commit::refused;
use crate::destinations::Destination;
use crate::relink::{Move, Relinked, Stuck};
use crate::table::Prepared;

impl<'a> Editor<'a> {
    /// `with_id` prepares the same edit again, with an id for the table.
    pub(crate) fn save_moved(
        &self,
        prepared: Prepared<'a>,
        moved: &Move<'_>,
        with_id: impl FnOnce(&str) -> Result<Prepared<'a>, Error>,
    ) -> Result<SavedTable, Error> {
        let mut saved = prepared.answer();
        let can_take_id = prepared.kind == ItemKind::Table && prepared.table.id.is_none();
        let (mut relinked, mut in_trash) = self.follow(prepared, moved)?;
        saved.not_updated = files_of(&relinked.stuck);

        // Links try ids too, so a file that cannot be rewritten can go on using the old name as one.
        let to_it = Destination::Item(moved.name_after());
        if let Some(old_link) = relinked.stuck.iter().find(|stuck| can_take_id && stuck.wanted == to_it) {
            (relinked, in_trash) = self.follow(with_id(&old_link.name)?, moved)?;
        }
        let strays: Vec<Diagnostic> =
            relinked.stuck.iter().filter(|stuck| stuck.leads_elsewhere).map(link_would_move).collect();
        if !strays.is_empty() {
            return Err(refused(strays));
        }
        saved.with_dead_links = files_of(&relinked.stuck);
        if moved.item.name() != moved.name {
            saved.old_names = Some((moved.item.name().to_owned(), moved.item.lasting_name()));
        }
        self.commit_table(saved, &relinked.rewrites, in_trash)
    }

    fn follow(&self, prepared: Prepared<'a>, moved: &Move<'_>) -> Result<(Relinked, Vec<FileChange>), Error> {
        let mut relinked = self.relink_saved(prepared.rewrite, &prepared.home, Some(moved))?;
        let in_trash = self.follow_into_trash(moved, &relinked.after, &mut relinked.stuck)?;
        Ok((relinked, in_trash))
    }
}

fn files_of(stuck: &[Stuck]) -> Vec<String> {
    let mut files: Vec<String> = stuck.iter().map(|stuck| stuck.file.clone()).collect();
    files.dedup();
    files
}

fn link_would_move(Stuck { file, name, .. }: &Stuck) -> Diagnostic {
    let message =
        format!("the link \"{name}\" would lead to another table, and its file cannot be rewritten");
    let problem = Diagnostic::error(Code::LinkWouldMove, message)
        .in_file(file)
        .naming("link", name)
        .naming("file", file);
    problem.with_hint("choose another name or title, or change that link first")
}
