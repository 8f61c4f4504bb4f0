//! Model-written tables of words, one file a language in `tests/cases`.
//!
//! A heading such as `[agree f plural]` gives the filter and its arguments. Cases are parted by ` | `, and
//! read `given > expected`, or just `given` if nothing changes. Under `article`, `+` marks where the phrase
//! starts: `an +hour`.

use sortes_grammar::{Article, Gender, Number};
use unicode_normalization::UnicodeNormalization;

use sortes_cases::assert_all;

use crate::language;

fn apply(locale: &str, heading: &str, text: &str) -> String {
    let grammar = language(locale);
    let words: Vec<&str> = heading.split(' ').collect();
    let gender = words.iter().find_map(|word| Gender::from_code(word));
    let number = if words[1..].contains(&"plural") { Number::Plural } else { Number::Singular };
    match words[0] {
        "elide" => grammar.elide(text),
        "plural" => grammar.plural(text, gender),
        "agree" => grammar.agree(text, gender.unwrap(), number),
        "article" => {
            grammar.article(text, Article::from_name(words[1]).unwrap(), gender.unwrap_or_default(), number)
        }
        _ => panic!("unknown heading [{heading}]"),
    }
}

/// Tries each case as written, and again with its accents apart from their letters, as macOS may save them.
fn check(locale: &str, table: &str) {
    let mut heading = "";
    let mut cases = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty()) {
        if let Some(inside) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            heading = inside;
            continue;
        }
        for case in line.split(" | ") {
            let (given, expected) = match (case.split_once(" > "), case.split_once('+')) {
                (Some((given, expected)), _) => (given, expected.to_owned()),
                (None, Some((article, phrase))) if heading.starts_with("article") => {
                    (phrase, [article, phrase].concat())
                }
                _ => (case, case.to_owned()),
            };
            cases.push((format!("[{heading}] {given}"), apply(locale, heading, given), expected.clone()));
            if !given.is_ascii() {
                let result = apply(locale, heading, &given.nfd().collect::<String>());
                cases.push((format!("[{heading}] decomposed {given}"), result.nfc().collect(), expected));
            }
        }
    }
    assert_all(cases);
}

#[test]
fn english() {
    check("en", include_str!("../cases/en.txt"));
}

#[test]
fn french() {
    check("fr", include_str!("../cases/fr.txt"));
}

#[test]
fn spanish() {
    check("es", include_str!("../cases/es.txt"));
}

#[test]
fn german() {
    check("de", include_str!("../cases/de.txt"));
}

#[test]
fn italian() {
    check("it", include_str!("../cases/it.txt"));
}

#[test]
fn portuguese() {
    check("pt", include_str!("../cases/pt.txt"));
}
