//! An entry's tags as the plain words that sheets and Mythic hold.

use std::collections::BTreeMap;

use sortes::definition::PLAIN_TAG;

/// An entry's tags as words: `name=value`, or just the value of a plain tag.
pub(crate) fn tag_words(tags: &[(String, Vec<String>)]) -> Vec<String> {
    let word = |name: &str, value: &str| {
        if name == PLAIN_TAG { value.to_owned() } else { format!("{name}={value}") }
    };
    tags.iter().flat_map(|(name, values)| values.iter().map(|value| word(name, value))).collect()
}

/// The tags that [`tag_words`] was given, by name.
pub(crate) fn tags_of(words: impl Iterator<Item = String>) -> Vec<(String, Vec<String>)> {
    let mut tags = BTreeMap::<String, Vec<String>>::new();
    for word in words {
        let (name, value) = word.split_once('=').unwrap_or((PLAIN_TAG, &word));
        tags.entry(name.trim().to_owned()).or_default().push(value.trim().to_owned());
    }
    tags.into_iter().collect()
}
