//! Everything that a conversion can lose.

use sortes::definition::{Document, Entry, Link, Piece, Table, TableKind, Text};
use sortes::{Code, Diagnostic};

use super::collection::Item;
use crate::common::grouped::{Grouped, WarningKind};

pub(crate) const GENERATOR: WarningKind = WarningKind::warning(
    Code::LostGenerator,
    "generators with fields, variables, state or a map are left out",
);
pub(crate) const MARKOV: WarningKind =
    WarningKind::warning(Code::LostMarkov, "lists that invent words will give only their own entries");
pub(crate) const CODE: WarningKind = WarningKind::warning(Code::LostCode, "template code becomes plain text");
pub(crate) const FILTERS: WarningKind =
    WarningKind::warning(Code::LostCode, "the filters and arguments of templates are left out");
pub(crate) const INLINE_DICE: WarningKind =
    WarningKind::warning(Code::LostDice, "dice inside a text will not be rolled")
        .with_hint("Sortes rolls them again when it reads the file with --auto-dice");
pub(crate) const INLINE_LINKS: WarningKind =
    WarningKind::warning(Code::LostLink, "a table rolled inside a text is named instead of rolled");
pub(crate) const LINK_OPTIONS: WarningKind = WarningKind::warning(
    Code::LostLinkOptions,
    "links lose their chance, dice, modifier, distinct and rolled number of times",
);
pub(crate) const OUTSIDE_LINKS: WarningKind =
    WarningKind::warning(Code::OutsideLink, "links lead to something that is not in this conversion")
        .with_hint("convert the files that they lead to in the same command");
pub(crate) const DEAD_LINKS: WarningKind = WarningKind::warning(
    Code::LostLink,
    "links are left out because their targets are not in this conversion",
)
.with_hint("convert the files that they lead to in the same command");
pub(crate) const IDLE_TABLE_LINKS: WarningKind =
    WarningKind::warning(Code::LostTableLink, "table links that an ordinary roll skips are left out")
        .with_hint(
            "they belong to a table that uses weights, or lead to an event focus table or adventure list",
        );
pub(crate) const MOVED_TABLE_LINKS: WarningKind =
    WarningKind::note(Code::MovedTableLink, "table links are written as links of every entry");
pub(crate) const MOVED_FIELDS: WarningKind = WarningKind::note(
    Code::MovedFields,
    "the fields and credits of entries are written in their descriptions",
);
pub(crate) const IDLE_ENTRIES: WarningKind =
    WarningKind::warning(Code::LostEntry, "entries that never come out are left out");
pub(crate) const MERGED_ENTRIES: WarningKind =
    WarningKind::warning(Code::MergedEntries, "entries whose ranges overlap are joined into one");
pub(crate) const RENUMBERED: WarningKind =
    WarningKind::note(Code::Renumbered, "ranges are numbered anew on one die, with the same odds");
pub(crate) const ROUNDED: WarningKind =
    WarningKind::warning(Code::RoundedOdds, "odds are rounded to millionths");

/// Something of a table that not every format has a place for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feature {
    Again,
    Credits,
    Data,
    Deck,
    Description,
    Draws,
    EntryCredits,
    EntryDescriptions,
    EntryTags,
    EventFocus,
    Fields,
    RollsTwice,
    /// Secret passages, columns and entries.
    SecretTexts,
    /// Secret passages in a template that has other tags too.
    SecretCode,
    /// Secret links, and those of secret entries. No other format has them.
    SecretLinks,
    Tags,
    Translations,
}

type TableCheck = (Feature, WarningKind, fn(&Table) -> bool);
type EntryCheck = (Feature, WarningKind, fn(&Entry) -> bool);

const TAGS: WarningKind = WarningKind::warning(Code::LostTags, "tags are left out");
pub(crate) const DATA: WarningKind =
    WarningKind::warning(Code::LostData, "data that another tool stored is left out");
const TRANSLATIONS: WarningKind = WarningKind::warning(Code::LostTranslations, "translations are left out");
const CREDITS: WarningKind = WarningKind::warning(Code::LostCredits, "credits are left out")
    .with_hint("their licence may ask you to pass them on with the file");
const DESCRIPTIONS: WarningKind = WarningKind::warning(Code::LostDescription, "descriptions are left out");
const DECK: WarningKind =
    WarningKind::warning(Code::LostDeck, "decks become tables whose entries can come out again");
const FOCUS: WarningKind = WarningKind::warning(Code::LostKind, "event focus tables become ordinary tables");
const TWICE: WarningKind = WarningKind::warning(Code::LostTwice, "tables that roll twice will roll once");
const DRAWS: WarningKind =
    WarningKind::warning(Code::LostTwice, "tables that draw several results will draw one");
const AGAIN: WarningKind =
    WarningKind::warning(Code::LostAgain, "entries that roll their table again keep only their text");
const FIELDS: WarningKind = WarningKind::warning(Code::LostFields, "the fields of entries are left out");

const SECRET_TEXTS: WarningKind =
    WarningKind::warning(Code::LostSecret, "secrets become ordinary text, which players would see")
        .with_hint("keep the file from them, or convert to Sortes");
const SECRET_LINKS: WarningKind = WarningKind::warning(
    Code::LostSecret,
    "secret links become ordinary links, whose results players would see",
);

const TABLE_CHECKS: [TableCheck; 11] = [
    (Feature::SecretTexts, SECRET_TEXTS, |table| !table.secret_columns.is_empty()),
    (Feature::SecretLinks, SECRET_LINKS, |table| table.links.iter().any(|link| link.secret)),
    (Feature::Deck, DECK, |table| table.deck),
    (Feature::EventFocus, FOCUS, |table| table.kind == TableKind::EventFocus),
    (Feature::Draws, DRAWS, |table| table.draws.is_some()),
    (Feature::RollsTwice, TWICE, |table| table.rolls_twice),
    (Feature::Description, DESCRIPTIONS, |table| table.description.is_some()),
    (Feature::Credits, CREDITS, |table| !table.credit.is_empty()),
    (Feature::Tags, TAGS, |table| !table.tags.is_empty()),
    (Feature::Translations, TRANSLATIONS, |table| !table.translations.is_empty()),
    (Feature::Data, DATA, |table| table.data.is_some()),
];

const ENTRY_CHECKS: [EntryCheck; 10] = [
    (Feature::SecretTexts, SECRET_TEXTS, |entry| entry.secret || entry.text.contains("endsecret")),
    (Feature::SecretCode, SECRET_TEXTS, |entry| {
        Piece::split(&entry.text)
            .iter()
            .any(|piece| matches!(piece, Piece::Code(code) if code.contains("endsecret")))
    }),
    (Feature::SecretLinks, SECRET_LINKS, |entry| entry.links.iter().any(|link| link.secret || entry.secret)),
    (Feature::Again, AGAIN, |entry| entry.again > 0),
    (Feature::Fields, FIELDS, |entry| !entry.fields.is_empty()),
    (Feature::EntryDescriptions, DESCRIPTIONS, |entry| entry.description.is_some()),
    (Feature::EntryCredits, CREDITS, |entry| !entry.credit.is_empty()),
    (Feature::EntryTags, TAGS, |entry| !entry.tags.is_empty()),
    (Feature::Translations, TRANSLATIONS, |entry| !entry.translations.is_empty()),
    (Feature::Data, DATA, |entry| entry.data.is_some()),
];

#[derive(Default)]
pub(crate) struct Losses {
    single: Vec<Diagnostic>,
    grouped: Grouped,
}

impl Losses {
    pub(crate) fn extend(&mut self, losses: impl IntoIterator<Item = Diagnostic>) {
        self.single.extend(losses);
    }

    pub(crate) fn of_definition(&mut self, loss: WarningKind, document: &Document, name: &Text) {
        self.grouped.add(loss, name, &document.source, name.span);
    }

    pub(crate) fn of_table(&mut self, loss: WarningKind, item: &Item<'_>) {
        self.grouped.add(loss, item.title(), &item.document.source, item.table.name.span);
    }

    /// A loss that is placed at an entry and named after its table.
    pub(crate) fn of_entry(&mut self, loss: WarningKind, item: &Item<'_>, entry: &Entry) {
        self.grouped.add(loss, item.title(), &item.document.source, entry.text.span.or(item.table.name.span));
    }

    pub(crate) fn of_link(&mut self, loss: WarningKind, item: &Item<'_>, link: &Link) {
        self.grouped.add(loss, &link.to, &item.document.source, link.to.span.or(item.table.name.span));
    }

    /// Reports each feature that a table uses, apart from those that the format holds.
    pub(crate) fn all_but(&mut self, held: &[Feature], item: &Item<'_>) {
        for (_, loss, is_used) in TABLE_CHECKS.iter().filter(|(feature, ..)| !held.contains(feature)) {
            if is_used(&item.table) {
                self.of_table(*loss, item);
            }
        }
        for (_, loss, is_used) in ENTRY_CHECKS.iter().filter(|(feature, ..)| !held.contains(feature)) {
            if let Some(entry) = item.table.entries.iter().find(|entry| is_used(entry)) {
                self.of_entry(*loss, item, entry);
            }
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Diagnostic> {
        self.single.extend(self.grouped.finish());
        self.single
    }
}
