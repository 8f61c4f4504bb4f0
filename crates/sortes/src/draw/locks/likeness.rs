//! How near a field came to the value that it is locked at.

use crate::value::Value;

/// The words of a value, with the names of its members, in lower case.
fn words(value: &Value<'_>) -> Vec<String> {
    let text = if value.is_iterable() { value.to_json().to_string().into() } else { value.text() };
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The words that they share, and one more if they have no other. Counting words lets a search find the parts of a
/// field one at a time. Less than half of the drawn words is taken for a coincidence, and counts for nothing.
pub(super) fn likeness(drawn: &Value<'_>, locked: &Value<'_>) -> usize {
    let drawn = words(drawn);
    let mut unmatched = words(locked);
    if drawn == unmatched {
        return drawn.len() + 1;
    }
    let mut shared = 0;
    for word in &drawn {
        if let Some(position) = unmatched.iter().position(|other| other == word) {
            unmatched.swap_remove(position);
            shared += 1;
        }
    }
    if shared * 2 >= drawn.len() { shared } else { 0 }
}
