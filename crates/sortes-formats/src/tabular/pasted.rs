//! Takes off what a chat or a terminal wraps around a table. Lines keep their numbers.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use sortes::Source;

pub(crate) fn unwrapped(source: &Source) -> Source {
    let steps: [fn(&str) -> Option<String>; 3] = [without_colours, without_fence, without_frames];
    steps.iter().fold(source.clone(), |source, step| {
        step(source.text()).map(|text| Source::new(source.name(), text)).unwrap_or(source)
    })
}

fn without_colours(text: &str) -> Option<String> {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b(?:\[[0-9;:]*[mK]|\(B)").expect("the pattern is valid"));
    match COLOUR.replace_all(text, "") {
        Cow::Owned(text) => Some(text),
        Cow::Borrowed(_) => None,
    }
}

/// The inside of a text that is one code fence.
fn without_fence(text: &str) -> Option<String> {
    let inside = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    let (_, lines) = inside.split_once('\n').filter(|_| !inside.contains("```"))?;
    Some(format!("\n{lines}"))
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A text whose tables drawn with `+---+` or `┌───┐` are written as Markdown's.
fn without_frames(text: &str) -> Option<String> {
    let is_row = |line: &str| line.trim_start().starts_with(BARS);
    let mut pairs = text.lines().zip(text.lines().skip(1));
    // A box of one column is only a border around some words.
    let has_columns = |line: &str| is_row(line) && line.matches(BARS).count() > 2;
    pairs.find(|&(above, line)| is_frame(above) && has_columns(line))?;
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        match line {
            _ if is_frame(line) => plain.push_str("|---|"),
            _ if is_row(line) => plain.push_str(&line.replace(BARS, "|")),
            _ => plain.push_str(line),
        }
        plain.push('\n');
    }
    Some(plain)
}

fn is_frame(line: &str) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c);
    let line = line.trim();
    line.len() > 4
        && line.starts_with(|c: char| c == '+' || is_drawn(c) && !BARS.contains(&c) && c != '─')
        && line.chars().all(|c| is_drawn(c) || "+-=:".contains(c))
}
