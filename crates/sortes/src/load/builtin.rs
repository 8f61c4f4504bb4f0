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
pub const VERSION: u32 = 2;

pub(super) const PREFIX: &str = "table.";

/// One file in one language, with what the build script made of it.
struct Embedded {
    text: &'static str,
    outline: &'static str,
    events: &'static [u8],
}

macro_rules! embed {
    (in $language:literal: $($file:literal),*) => {
        &[$(Embedded {
            text: include_str!(concat!("../../tables/", $language, "/", $file, ".yaml")),
            outline: include_str!(concat!(env!("OUT_DIR"), "/", $language, "/", $file, ".outline")),
            events: include_bytes!(concat!(env!("OUT_DIR"), "/", $language, "/", $file, ".events")),
        }),*]
    };
    ($($file:literal),*) => {
        const NAMES: &[&str] = &[$(concat!("table.", $file)),*];
        static ENGLISH: &[Embedded] = embed!(in "en": $($file),*);
        static FRENCH: &[Embedded] = embed!(in "fr": $($file),*);
    };
}

#[cfg(not(feature = "builtin"))]
embed!();
#[cfg(feature = "builtin")]
embed!(
    "character",
    "complication",
    "dungeon",
    "encounter",
    "event",
    "faction",
    "fortune",
    "hook",
    "loot",
    "magic-item",
    "monster",
    "name",
    "npc",
    "oracle",
    "region",
    "rumour",
    "settlement",
    "shop",
    "tavern",
    "trap",
    "weather"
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

/// Adds the files that these use and that are missing: a shop needs the names of people.
pub(super) fn add_used_files(files: &mut Vec<File>) {
    let mut next = 0;
    while let Some(&user) = files.get(next) {
        next += 1;
        for (index, name) in NAMES.iter().enumerate() {
            // A template has every name between single quotes.
            if files.iter().all(|file| file.index != index) && user.text().contains(&format!("'{name}")) {
                files.push(File { index, ..user });
            }
        }
    }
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
        self.embedded().text
    }

    /// The limits on files are for those of strangers, and do not hold here.
    pub fn document(self) -> Result<Document, Error> {
        read_document(&Input::recorded(&self.path(), self.text(), self.embedded().events))
    }

    /// What it defines, without reading it.
    pub fn outline(self) -> Outline {
        let declared = |line: &str| {
            let mut parts = line.split('\t');
            let namespace = if parts.next()? == "g" { Namespace::Generators } else { Namespace::Lists };
            let name = parts.next()?;
            Some(Declared { titles: parts.map(str::to_owned).collect(), ..Declared::new(namespace, name) })
        };
        let definitions = self.embedded().outline.lines().filter_map(declared).collect();
        Outline { file: self.path(), provenance: Provenance::BuiltIn, definitions, ..Outline::default() }
    }

    fn embedded(self) -> &'static Embedded {
        &(if self.locale == Locale::FR { FRENCH } else { ENGLISH })[self.index]
    }
}

#[cfg(test)]
mod tests {
    use super::{File, Input, Locale, NAMES, read_document};

    #[test]
    fn what_the_build_script_made_of_each_file_is_what_reading_it_gives() {
        for &locale in Locale::ALL {
            for name in NAMES {
                let file = File::find(name, locale).unwrap();
                let path = file.path();
                let read = read_document(&Input::new(&path, file.text().as_bytes())).unwrap();
                assert!(file.outline().describes(&read), "{path}");
                assert!(!file.embedded().events.is_empty() || file.text().contains('\r'), "{path}");
                // Unlike equality, the debugging form shows the place of each text.
                assert!(format!("{:?}", file.document().unwrap()) == format!("{read:?}"), "{path}");
            }
        }
    }
}
