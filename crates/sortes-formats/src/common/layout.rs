//! What the user says about a file that the file does not.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::ColumnRole;

/// How the tables of a text, a sheet, a note or a page are laid out, where the file does not show it.
///
/// ```
/// use sortes::{Input, Reader};
/// use sortes_formats::{ColumnRole, Formats, Layout};
///
/// let layout = Layout { columns: vec![ColumnRole::Weight, ColumnRole::Result], ..Layout::default() };
/// let document = Formats::new().layout(layout).read(&Input::new("trees.csv", b"1,Oak\n2,Elm"))?.unwrap();
/// assert_eq!(document.tables[0].entries[1].weight, Some(2));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// The dice of the file's tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// What each column that is not empty holds, from the left. Any further ones are fields.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<ColumnRole>,
    /// Whether each column of results is rolled by itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub each_column: bool,
    /// Where columns that are glued into one line part: `capital` for before each capitalised word, numbers such as
    /// `2` or `1,2` for the words in each column but the last, or else the text that stands between them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split_at: Option<String>,
}

impl Layout {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
