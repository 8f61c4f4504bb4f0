//! Normal forms from tables that are compiled in.

use std::borrow::Cow;

use unicode_normalization::char::decompose_canonical;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::Form;

pub(super) fn normalized(text: &str, form: Form) -> Cow<'_, str> {
    match form {
        Form::Nfc if is_nfc_quick(text.chars()) == IsNormalized::Yes => text.into(),
        Form::Nfc => text.nfc().collect(),
        Form::Nfd => text.nfd().collect(),
        Form::Nfkc => text.nfkc().collect(),
        Form::Nfkd => text.nfkd().collect(),
    }
}

/// The letter without its accent.
pub(crate) fn base_letter(letter: char) -> char {
    let mut base = None;
    decompose_canonical(letter, |part| base = base.or(Some(part)));
    base.unwrap_or(letter)
}
