//! Copies a built-in file for its user to adapt.

use std::path::{Path, PathBuf};

use sortes::definition::is_name;
use sortes::{Code, Diagnostic, Error, builtin};

use super::Library;

impl Library {
    /// Writes the built-in file that holds `name` to the user's folder, or to the file or folder `to`, and gives its
    /// path. Under a new name it stands beside the built-in one; under its own it replaces it. No file is overwritten.
    ///
    /// ```
    /// let folder = tempfile::tempdir()?;
    /// let library = sortes_campaign::Library::new().user_folder(folder.path());
    /// library.copy("shop", Some("my.shop"), None)?;
    /// assert!(library.load()?.find("my.shop.merchant").is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copy(&self, name: &str, new_name: Option<&str>, to: Option<&Path>) -> Result<PathBuf, Error> {
        let text = self.text_of_copy(name, new_name, None)?;
        let stem = stem_of(name);
        let file_name =
            format!("{}.yaml", new_name.filter(|&name| name != format!("table.{stem}")).unwrap_or(&stem));
        let path = match (to, self.own_folder()) {
            (Some(file), _) if !self.workspace.is_folder(file) => file.to_owned(),
            (Some(folder), _) | (None, Some(folder)) => folder.join(file_name),
            (None, None) => {
                return Err(Diagnostic::error(Code::NoDataFolder, "there is no table folder to copy it to")
                    .with_hint("set SORTES_TABLES, or name the file to write")
                    .into());
            }
        };
        self.workspace.create(&path, text)?;
        Ok(path)
    }

    /// What [`copy`](Self::copy) writes, or would if the built-in file had an `edited` text.
    #[doc(hidden)]
    pub fn text_of_copy(
        &self,
        name: &str,
        new_name: Option<&str>,
        edited: Option<&str>,
    ) -> Result<String, Error> {
        let stem = stem_of(name);
        let old_name = format!("table.{stem}");
        let text = builtin::text(&old_name, self.language.parse()?)?;
        if let Some(bad) = new_name.filter(|name| !is_name(name)) {
            return Err(Diagnostic::error(Code::BadName, format!("\"{bad}\" is not a name"))
                .with_hint(format!(
                    "use letters, digits, _ and -, in parts joined by dots, such as my.{stem}"
                ))
                .into());
        }
        Ok(rename(edited.unwrap_or(text), &old_name, new_name.unwrap_or(&old_name)))
    }
}

/// `shop` for `table.shop.merchant`.
fn stem_of(name: &str) -> String {
    let lower = name.to_lowercase();
    lower.strip_prefix("table.").unwrap_or(&lower).split('.').next().unwrap_or_default().to_owned()
}

/// Replaces `old` where it is a whole name, or the first parts of one.
fn rename(text: &str, old: &str, new: &str) -> String {
    let is_in_a_part = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
    let mut renamed = String::with_capacity(text.len());
    let mut done = 0;
    for (at, _) in text.match_indices(old) {
        let end = at + old.len();
        if !text[..at].ends_with(|letter| is_in_a_part(letter) || letter == '.')
            && !text[end..].starts_with(is_in_a_part)
        {
            renamed.extend([&text[done..at], new]);
            done = end;
        }
    }
    renamed + &text[done..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_names_are_renamed() {
        let text =
            "table.name: pick('table.name.place') table.names table.name-x my.table.name timetable.name";
        let renamed = "mine: pick('mine.place') table.names table.name-x my.table.name timetable.name";
        assert_eq!(super::rename(text, "table.name", "mine"), renamed);
    }
}
