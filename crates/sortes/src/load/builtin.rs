//! The tables that come with Sortes, in English and French.
//!
//! ```
//! use sortes::{Locale, builtin};
//!
//! assert!(builtin::names().contains(&"table.shop"));
//! assert!(builtin::text("shop", Locale::FR)?.contains("table.shop.merchant"));
//! # Ok::<(), sortes::Error>(())
//! ```

use std::fmt;
use std::str::FromStr;

use crate::definition::Document;
use crate::definition::document::read_document;
use crate::diagnostic::{Code, Diagnostic, Error, did_you_mean};
use crate::program::names::outline::{Declared, Namespace, Outline, Provenance};
use crate::syntax::input::Input;

/// The content version of the built-in files. It rises whenever a change to them changes what a seed gives.
pub const VERSION: u32 = 1;

pub(super) const PREFIX: &str = "table.";

macro_rules! embed {
    ($($file:literal),*) => {
        const NAMES: &[&str] = &[$(concat!("table.", $file)),*];
        static ENGLISH: &[&str] = &[$(include_str!(concat!("../../tables/en/", $file, ".yaml"))),*];
        static ENGLISH_OUTLINES: &[&str] = &[$(include_str!(concat!(env!("OUT_DIR"), "/en/", $file, ".yaml"))),*];
        static FRENCH_OUTLINES: &[&str] = &[$(include_str!(concat!(env!("OUT_DIR"), "/fr/", $file, ".yaml"))),*];
        static FRENCH: &[&str] = &[$(include_str!(concat!("../../tables/fr/", $file, ".yaml"))),*];
    };
}

#[cfg(not(feature = "builtin"))]
embed!();
#[cfg(feature = "builtin")]
embed!(
    "character",
    "encounter",
    "event",
    "fortune",
    "hook",
    "loot",
    "magic-item",
    "name",
    "npc",
    "oracle",
    "rumour",
    "shop"
);

/// A language of the built-in tables. The default is English.
///
/// ```
/// use sortes::Locale;
///
/// assert_eq!("fr_CA".parse::<Locale>()?, Locale::FR);
/// assert_eq!(Locale::FR.to_string(), "fr");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale(&'static str);

impl Locale {
    /// English.
    pub const EN: Self = Self("en");
    /// French.
    pub const FR: Self = Self("fr");
    /// Every language of the built-in tables.
    pub const ALL: &'static [Self] = &[Self::EN, Self::FR];

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        self.0
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::EN
    }
}

impl FromStr for Locale {
    type Err = Error;

    /// Reads a code in any letter case. A region or an encoding after it (`fr-CA`, `fr_FR.UTF-8`) plays no part.
    fn from_str(text: &str) -> Result<Self, Error> {
        let code = text.trim().split(['_', '-', '.', '@']).next().unwrap_or_default();
        Self::ALL.iter().copied().find(|locale| locale.0.eq_ignore_ascii_case(code)).ok_or_else(|| {
            let known: Vec<&str> = Self::ALL.iter().map(|locale| locale.0).collect();
            Diagnostic::error(Code::UnknownLanguage, format!("there are no built-in tables in \"{text}\""))
                .with_hint(format!("use one of: {}", known.join(", ")))
                .into()
        })
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0)
    }
}

/// The names of the built-in files. Everything that a file defines starts with its name.
///
/// ```
/// assert_eq!(sortes::builtin::names()[0], "table.character");
/// ```
pub fn names() -> &'static [&'static str] {
    NAMES
}

/// The YAML text of a built-in file, named with or without `table.`.
///
/// ```
/// use sortes::{Locale, builtin};
///
/// assert_eq!(builtin::text("oracle", Locale::EN)?, builtin::text("table.oracle", Locale::EN)?);
/// assert!(builtin::text("dragons", Locale::EN).is_err());
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn text(name: &str, locale: Locale) -> Result<&'static str, Error> {
    Ok(File::find(name, locale)?.text())
}

/// One built-in file in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct File {
    index: usize,
    pub locale: Locale,
}

impl File {
    pub fn find(name: &str, locale: Locale) -> Result<Self, Diagnostic> {
        let lower = name.to_lowercase();
        let wanted = lower.strip_prefix(PREFIX).unwrap_or(&lower);
        let stems = || NAMES.iter().map(|name| &name[PREFIX.len()..]);
        stems().position(|stem| stem == wanted).map(|index| Self { index, locale }).ok_or_else(|| {
            let guess = did_you_mean(wanted, stems()).map(|guess| guess + " ").unwrap_or_default();
            Diagnostic::error(Code::UnknownTable, format!("there is no built-in table named \"{name}\""))
                .with_hint(format!("{guess}the built-in tables are: {}", NAMES.join(", ")))
        })
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index]
    }

    /// The name that messages give it.
    pub fn path(self) -> String {
        format!("built-in/{}/{}.yaml", self.locale, &self.name()[PREFIX.len()..])
    }

    pub fn text(self) -> &'static str {
        (if self.locale == Locale::FR { FRENCH } else { ENGLISH })[self.index]
    }

    /// The limits on files are for those of strangers, and do not hold here.
    pub fn document(self) -> Result<Document, Error> {
        read_document(&Input::new(&self.path(), self.text().as_bytes()))
    }

    /// What it defines, from the few lines that `build.rs` took from it.
    pub fn outline(self) -> Outline {
        let lines = (if self.locale == Locale::FR { FRENCH_OUTLINES } else { ENGLISH_OUTLINES })[self.index];
        let mut sections = [Vec::new(), Vec::new(), Vec::new()];
        let mut section = 0;
        for line in lines.lines() {
            if let Some(title) = line.strip_prefix("    title:") {
                let last: Option<&mut Declared> = sections[section].last_mut();
                last.into_iter().for_each(|last| last.titles.push(title.trim().trim_matches('"').to_owned()));
            } else if let Some(name) = line.strip_prefix("  ") {
                let namespace = if section == 2 { Namespace::Generators } else { Namespace::Lists };
                sections[section].push(Declared::new(namespace, name.trim_end_matches(':')));
            } else {
                section =
                    ["lists:", "tables:", "generators:"].iter().position(|&key| key == line).unwrap_or(0);
            }
        }
        let definitions = sections.into_iter().flatten().collect();
        Outline { file: self.path(), provenance: Provenance::BuiltIn, definitions, ..Outline::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::{File, Locale, NAMES};

    /// Write each name as `  table.x:` on a line, and its title as `    title: Text`, plain or between double quotes.
    #[test]
    fn the_outline_of_each_file_describes_it() {
        for (&locale, name) in
            Locale::ALL.iter().flat_map(|locale| NAMES.iter().map(move |name| (locale, name)))
        {
            let file = File::find(name, locale).unwrap();
            assert!(file.outline().describes(&file.document().unwrap()), "{}", file.path());
        }
    }
}
