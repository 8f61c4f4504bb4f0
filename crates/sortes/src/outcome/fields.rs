//! Named values that keep their order.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rolled::Rolled;

/// Named values in the order written. In JSON it is an object.
///
/// ```
/// let mut purse: sortes::Fields = [("owner", "Maud".into())].into_iter().collect();
/// purse.insert("coins", 3.into());
/// assert_eq!(sortes::Rolled::Fields(purse).to_string(), "owner: Maud\ncoins: 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields<V = Rolled>(Vec<(String, V)>);

impl<V> Fields<V> {
    /// The value of that name.
    pub fn get(&self, name: &str) -> Option<&V> {
        self.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// Replaces the value of that name, or adds it at the end.
    pub fn insert(&mut self, name: &str, value: V) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    /// The names with their values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> + Clone {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The names.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|(name, _)| name)
    }

    /// The values.
    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    /// Whether it has no value.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The values, if it has these names, in this order, and no other.
    pub(super) fn exactly<const N: usize>(&self, names: [&str; N]) -> Option<[&V; N]> {
        self.names().eq(names).then(|| std::array::from_fn(|index| &self.0[index].1))
    }
}

impl<V> Default for Fields<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// The names must all differ.
impl<N: Into<String>, V> FromIterator<(N, V)> for Fields<V> {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

impl<V: Serialize> Serialize for Fields<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, V: DeserializeOwned> Deserialize<'de> for Fields<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = |(name, value)| Ok((name, V::deserialize(value).map_err(D::Error::custom)?));
        serde_json::Map::deserialize(deserializer)?.into_iter().map(read).collect()
    }
}

impl<V: JsonSchema> JsonSchema for Fields<V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        BTreeMap::<String, V>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, V>::json_schema(generator)
    }
}
