//! Removes HTML from a text that has code in it, even inside its tags.

use std::sync::LazyLock;

use regex::Regex;

use crate::common::html;

/// Stands on both sides of the number of a piece of code. Unicode promises that it is never a character.
const MARK: char = '\u{fdd0}';

/// A run of text, or a construct of the grammar's own language.
#[derive(Debug)]
pub(crate) enum Part<C> {
    Text(String),
    Code(C),
    /// Code that prints nothing but may set variables, as it stood inside an HTML tag.
    Hidden(C),
}

/// Adds text to the end, so that two texts never follow each other.
pub(crate) fn push_text<C>(parts: &mut Vec<Part<C>>, text: &str) {
    match parts.last_mut() {
        Some(Part::Text(before)) => before.push_str(text),
        _ if text.is_empty() => {}
        _ => parts.push(Part::Text(text.to_owned())),
    }
}

/// Whether a text that need not be HTML plainly is: `<3` and `<sigh>` are not.
pub(crate) fn has_markup(text: &str) -> bool {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let tags = "a|b|big|blockquote|br|center|code|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|small|span|strong|\
                    sub|sup|table|td|th|tr|u|ul";
        Regex::new(&format!(r"(?i)</?(?:{tags})(?:\s*/?>|\s+[a-z-]+\s*=)|&[a-z]{{2,8}};"))
            .expect("a valid pattern")
    });
    text.contains(['<', '&']) && MARKUP.is_match(text)
}

pub(crate) fn without_markup<C>(parts: Vec<Part<C>>) -> Vec<Part<C>> {
    if !parts.iter().any(|part| matches!(part, Part::Text(text) if text.contains(['<', '&']))) {
        return parts;
    }
    let mut page = String::new();
    let mut codes = Vec::new();
    for part in parts {
        match part {
            Part::Text(text) => page.extend(text.chars().filter(|&character| character != MARK)),
            code => {
                page.push_str(&format!("{MARK}{}{MARK}", codes.len()));
                codes.push(code);
            }
        }
    }
    let hide = |(_, part)| if let Part::Code(code) = part { Part::Hidden(code) } else { part };
    let mut codes = codes.into_iter().enumerate().peekable();
    let mut clean = Vec::new();
    for (index, run) in html::text_nodes(&page).concat().split(MARK).enumerate() {
        match run.parse::<usize>() {
            Ok(number) if index % 2 == 1 => {
                clean.extend(std::iter::from_fn(|| codes.next_if(|(at, _)| *at < number)).map(hide));
                clean.extend(codes.next().map(|(_, code)| code));
            }
            _ => push_text(&mut clean, run),
        }
    }
    clean.extend(codes.map(hide));
    clean
}
