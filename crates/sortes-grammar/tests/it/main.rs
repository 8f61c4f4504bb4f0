//! The languages' rules, tried through the public interface.

mod expressions;
mod interface;
mod odd_text;
mod words;

use sortes_grammar::{Grammar, grammar};

fn language(locale: &str) -> &'static dyn Grammar {
    grammar(locale).unwrap_or_else(|| panic!("no grammar for {locale}"))
}
