//! The check that runs as a table is typed, and so must not take longer in a large library.

use sortes::{Diagnostic, Error};
use sortes_campaign::Journal;

use crate::Editor;
use crate::commit::Rewrite;

impl Editor<'_> {
    /// What a check would find in a file's new text, beside the tables that are loaded. No other file is read.
    pub(crate) fn review_file(&self, Rewrite { file, text }: &Rewrite) -> Result<Vec<Diagnostic>, Error> {
        let lists = self.journal.map(Journal::list_names).transpose()?.unwrap_or_default();
        let builder = self.library.builder_of(&[])?.replace_builtin(true);
        let builder = builder.text(file.saved_name(), text.as_deref().unwrap_or_default());
        Ok(builder.check_in_place_of(self.catalog(), &file.name, &lists))
    }
}
