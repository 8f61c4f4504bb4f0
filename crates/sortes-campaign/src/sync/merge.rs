//! Puts a new story in a file that its user writes in too.
//!
//! A line of the file belongs to the story if it matches a line of the story that was last written. Every other line is
//! the user's, and is never dropped: it stays after the story's line that it followed. If it reads like a story's line
//! that is missing there, it is that line, edited, and takes its place. A missing line with no such edit comes back,
//! since an editor that saved an older form of the file would leave the same gap.

use std::collections::HashMap;

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// How many of the missing lines an edited one is compared with.
const LINES_COMPARED: usize = 500;
/// The share of their pairs of letters that a line and its edit have in common.
const LEAST_LIKENESS: f64 = 0.6;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    blanks_before: usize,
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut blanks_before = 0;
    for text in text.lines() {
        if text.trim().is_empty() {
            blanks_before += 1;
        } else {
            lines.push(Line { text, blanks_before });
            blanks_before = 0;
        }
    }
    lines
}

/// The lines as they are compared: an editor may have trimmed their ends.
fn keys_of<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().map(|line| line.text.trim_end()).collect()
}

/// For each line of `from`, its place in `to`.
fn places(from: &[&str], to: &[&str]) -> Vec<Option<usize>> {
    let mut places = vec![None; from.len()];
    for operation in capture_diff_slices(Algorithm::Patience, from, to) {
        if let DiffOp::Equal { old_index, new_index, len } = operation {
            (0..len).for_each(|offset| places[old_index + offset] = Some(new_index + offset));
        }
    }
    places
}

/// The file's lines, with each that reads like a missing line of the last story in that line's form.
fn without_edits<'a>(file: &[&'a str], last: &[&'a str]) -> Vec<&'a str> {
    let mut lacking: HashMap<&str, isize> = HashMap::new();
    last.iter().for_each(|line| *lacking.entry(line).or_default() += 1);
    for line in file {
        lacking.entry(line).and_modify(|count| *count -= 1);
    }
    let mut missing = Vec::new();
    for &line in last.iter().rev().filter(|line| lacking[*line] > 0) {
        if missing.len() < LINES_COMPARED && !missing.contains(&line) {
            missing.push(line);
        }
    }
    let original = |line: &'a str| {
        // A line that holds the whole of another is more like it than any that does not.
        let likeness =
            |other: &str| strsim::sorensen_dice(line, other) + f64::from(u8::from(line.contains(other)));
        let scored = missing
            .iter()
            .map(|&other| (likeness(other), other))
            .filter(|&(score, _)| score >= LEAST_LIKENESS);
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(line, |(_, other)| other)
    };
    file.iter().map(|&line| if lacking.contains_key(line) { line } else { original(line) }).collect()
}

/// The file's new text, given the story that was `last` written in it.
pub(super) fn merge(last: &str, file: &str, story: &str) -> String {
    let (mark, file) = file.strip_prefix('\u{feff}').map_or(("", file), |rest| ("\u{feff}", rest));
    let line_break = if file.contains("\r\n") { "\r\n" } else { "\n" };
    let file = lines_of(file);
    let mut story = lines_of(story);
    let last = keys_of(&lines_of(last));
    let file_in_last = places(&without_edits(&keys_of(&file), &last), &last);
    let last_in_story = places(&last, &keys_of(&story));

    // The user's lines, each with the place of the story's line that it goes before.
    let mut own: Vec<(usize, Line<'_>)> = Vec::new();
    let mut next_of_last = 0;
    for (index, &line) in file.iter().enumerate() {
        let Some(place) = file_in_last[index] else {
            own.push((place_after(next_of_last, &last_in_story, story.len()), line));
            continue;
        };
        match last_in_story[place] {
            Some(kept) => {
                story[kept].text = line.text;
                // The user's own lines keep the space that they have left after them.
                if index > 0 && file_in_last[index - 1].is_none() {
                    story[kept].blanks_before = story[kept].blanks_before.max(line.blanks_before);
                }
            }
            None if line.text.trim_end() != last[place] => {
                own.push((place_after(place + 1, &last_in_story, story.len()), line))
            }
            None => {}
        }
        next_of_last = place + 1;
    }

    if last.is_empty() && !own.is_empty() {
        story[0].blanks_before = 1;
    }
    let mut merged = mark.to_owned();
    let mut own = own.into_iter().peekable();
    for place in 0..=story.len() {
        let before = std::iter::from_fn(|| own.next_if(|&(other, _)| other <= place)).map(|(_, line)| line);
        for line in before.chain(story.get(place).copied()) {
            merged.extend([&*line_break.repeat(line.blanks_before), line.text, line_break]);
        }
    }
    merged
}

/// The place in the new story of what followed the first `count` lines of the last one.
fn place_after(count: usize, last_in_story: &[Option<usize>], end: usize) -> usize {
    match count.checked_sub(1).map(|previous| last_in_story[previous]) {
        None => 0,
        Some(Some(place)) => place + 1,
        // That line is gone or rewritten, so it is the place of the next one that stays.
        Some(None) => last_in_story[count..].iter().flatten().next().map_or(end, |&place| place),
    }
}
