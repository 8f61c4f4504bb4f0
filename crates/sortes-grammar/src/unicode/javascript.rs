//! Normal forms from the JavaScript engine that runs this program.

use std::borrow::Cow;

use js_sys::JsString;

use super::{Form, decomposed};

pub(super) fn normalized(text: &str, form: Form) -> Cow<'_, str> {
    let name = match form {
        Form::Nfc => "NFC",
        Form::Nfd => "NFD",
        Form::Nfkc => "NFKC",
        Form::Nfkd => "NFKD",
    };
    String::from(JsString::from(text).normalize(name)).into()
}

/// The letter without its accent.
pub(crate) fn base_letter(letter: char) -> char {
    decomposed(letter.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(letter)
}
