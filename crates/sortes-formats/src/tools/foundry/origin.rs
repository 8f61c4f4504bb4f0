//! The links of a result that Sortes cannot follow. They are kept in the entry's `data`, and written back for Foundry.

use serde::{Deserialize, Serialize};
use sortes::definition::Entry;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Origin {
    /// The document that the result is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uuid: Option<String>,
    /// Each link inside its text: what it shows, and how it is written.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mentions: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    foundry: Origin,
}

impl Origin {
    pub fn of(entry: &Entry) -> Option<Self> {
        serde_json::from_str(entry.data.as_deref()?).ok().map(|data: Data| data.foundry)
    }

    pub fn into_data(self) -> Option<String> {
        let is_empty = self.uuid.is_none() && self.mentions.is_empty();
        serde_json::to_string(&Data { foundry: self }).ok().filter(|_| !is_empty)
    }
}

/// The parts of a document's address, such as `Item.ID` or `Compendium.package.pack.RollTable.ID`.
#[derive(Clone, Copy)]
pub(super) struct Address<'a> {
    /// `package.pack`, unless the document is in the world.
    pub pack: Option<&'a str>,
    /// Its type, which an old link into a compendium does not tell.
    pub kind: Option<&'a str>,
    pub id: &'a str,
    /// Whether it is inside another document, as a journal's page is.
    pub is_embedded: bool,
}

impl<'a> Address<'a> {
    pub fn of_uuid(uuid: &'a str) -> Option<Self> {
        let (pack, path) = match uuid.strip_prefix("Compendium.") {
            Some(rest) => {
                let (end, _) = rest.match_indices('.').nth(1)?;
                (Some(&rest[..end]), &rest[end + 1..])
            }
            None => (None, uuid),
        };
        let mut parts = path.rsplit('.');
        let id = parts.next()?;
        let kind = parts.next();
        (pack.is_some() || kind.is_some()).then_some(Self {
            pack,
            kind,
            id,
            is_embedded: parts.next().is_some(),
        })
    }
}
