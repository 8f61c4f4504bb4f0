//! Reads the words of a command line as one target, or else as several.

use sortes::definition::is_name;
use sortes::{Code, Error, Target};

use super::load::{has_name, start_of};
use super::{Library, STDIN, Tables};

impl Library {
    /// Loads what some words need, and gives the targets that they name, for [`Tables::find`]. Words that name one
    /// thing together, such as `2d6 + 3` or a title, are that thing.
    pub fn load_for_words(&self, words: &[String]) -> Result<(Tables, Vec<String>), Error> {
        let whole = words.join(" ");
        let tables = self.load_for(&whole)?;
        let names_nothing = tables.find(&whole).is_err_and(|error| is_no_target(&error));
        if !names_nothing || !(2..=MOST_WORDS).contains(&words.len()) {
            return Ok((tables, vec![whole]));
        }
        let mut tables = self.load()?;
        // A name comes before a file that happens to be called the same.
        let is_file = |word: &&String| {
            *word != STDIN && self.is_file(word) && !(is_name(word) && has_name(tables.catalog(), word))
        };
        let files: Vec<&String> = words.iter().filter(is_file).collect();
        if !files.is_empty() {
            tables = files.iter().fold(self.clone(), |library, file| library.path(file.as_str())).load()?;
        }
        for file in files {
            let target = start_of(&*self.workspace, tables.catalog(), file)?;
            tables.add_file(file, target);
        }
        let targets = split(&tables, words).unwrap_or_else(|| vec![whole]);
        Ok((tables, targets))
    }
}

/// Every run of words is looked up, so their number is bounded.
const MOST_WORDS: usize = 4 * Target::MOST_PARTS;

fn is_no_target(error: &Error) -> bool {
    error.problems().iter().any(|problem| matches!(problem.code(), Code::UnknownTarget | Code::BadDice))
}

/// The longest run of words that names something is taken first. A word that names nothing is given as it is, for its
/// error to be told. `None` where the words are more likely one mistyped target.
fn split(tables: &Tables, mut words: &[String]) -> Option<Vec<String>> {
    let has_letter = |text: &str| text.contains(char::is_alphabetic);
    let is_target = |text: &str| match tables.find(text) {
        // A bare number is dice, but nobody means it as a part.
        Ok(target) => has_letter(text) || tables.catalog().item(&target).is_ok(),
        Err(error) => !is_no_target(&error),
    };
    let mut targets = Vec::new();
    while let Some(first) = words.first() {
        let length = match (1..=words.len()).rev().find(|&length| is_target(&words[..length].join(" "))) {
            Some(length) => length,
            None if has_letter(first) => 1,
            None => return None,
        };
        targets.push(words[..length].join(" "));
        words = &words[length..];
    }
    targets.iter().any(|target| is_target(target)).then_some(targets)
}
