//! Unicode's normal forms, for every crate of Sortes.
//!
//! Their tables are a tenth of a published page, and a browser has its own. So with the feature `js-unicode` a
//! WebAssembly build asks JavaScript. Unicode never changes a character's normal form, so the results are the same.

use std::borrow::Cow;

pub use unicode_normalization::char::is_combining_mark;

#[cfg_attr(all(feature = "js-unicode", target_family = "wasm"), path = "javascript.rs")]
mod tables;

pub(crate) use tables::base_letter;

#[derive(Clone, Copy)]
enum Form {
    Nfc,
    Nfd,
    Nfkc,
    Nfkd,
}

/// The text with each accent joined to its letter (NFC), as keyboards type it.
pub fn composed(text: &str) -> Cow<'_, str> {
    // Nothing below U+0300, whose first byte is 0xCC, ever changes or joins the letter before it.
    if text.bytes().max() < Some(0xCC) { text.into() } else { tables::normalized(text, Form::Nfc) }
}

/// The text with each accent after its letter (NFD).
pub fn decomposed(text: &str) -> Cow<'_, str> {
    normalized(text, Form::Nfd)
}

/// The text [`composed`], with ordinary characters in place of ligatures, wide digits and the like (NFKC).
pub fn simplified(text: &str) -> Cow<'_, str> {
    normalized(text, Form::Nfkc)
}

/// The text [`simplified`], and without its accents.
pub fn unaccented(text: &str) -> String {
    normalized(text, Form::Nfkd).chars().filter(|&letter| !is_combining_mark(letter)).collect()
}

fn normalized(text: &str, form: Form) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { tables::normalized(text, form) }
}
