//! YAML or JSON inside Markdown's code fences, as it is copied from a chat or a forum.

use std::ops::Range;

const FENCES: [&str; 2] = ["```", "~~~"];

/// What stands between two fences.
pub(super) struct Block {
    pub bytes: Range<usize>,
    pub is_json: bool,
}

/// Whether a text is fenced YAML or JSON with only prose around it: no Markdown table, and no list.
pub fn is_fenced_data(text: &str) -> bool {
    let blocks = blocks(text);
    let (Some(first), Some(last)) = (blocks.first(), blocks.last()) else { return false };
    let mut outside = text[..first.bytes.start].lines().chain(text[last.bytes.end..].lines());
    !outside.any(|line| line.contains('|') || line.starts_with("- ") || line.starts_with(char::is_numeric))
}

/// The fenced blocks of YAML or JSON. A text that has keys outside its fences has none, since those would be lost.
pub(super) fn blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !FENCES.iter().any(|fence| text.contains(fence)) {
        return blocks;
    }
    let front_matter =
        text.strip_prefix("---\n").and_then(|rest| rest.find("\n---\n")).map_or(0, |length| length + 9);
    let mut open: Option<(&str, &str, usize)> = None;
    let mut at = front_matter;
    for line in text[front_matter..].split_inclusive('\n') {
        // Inside YAML, a fence that is part of a text is indented.
        let fence = FENCES.into_iter().find(|fence| line.starts_with(fence));
        match (open, fence) {
            (Some((opening, label, start)), Some(fence)) if fence == opening => {
                blocks.extend(block(text, label, start..at));
                open = None;
            }
            (None, Some(fence)) => {
                open = Some((fence, line.trim_matches(['`', '~', ' ', '\n']), at + line.len()))
            }
            (None, None) if starts_with_key(line) => return Vec::new(),
            _ => {}
        }
        at += line.len();
    }
    blocks.extend(open.and_then(|(_, label, start)| block(text, label, start..text.len())));
    blocks
}

fn block(text: &str, label: &str, bytes: Range<usize>) -> Option<Block> {
    let inside = text[bytes.clone()].trim_start();
    let is_json = match label.to_lowercase().as_str() {
        "json" | "jsonc" => true,
        "yaml" | "yml" => false,
        "" if inside.starts_with(['{', '[']) => true,
        "" if inside.lines().find(|line| !line.starts_with('#')).is_some_and(starts_with_key) => false,
        _ => return None,
    };
    Some(Block { bytes, is_json })
}

fn starts_with_key(line: &str) -> bool {
    let Some((key, rest)) = line.split_once(':') else { return false };
    let is_word = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    is_word && rest.chars().next().is_none_or(char::is_whitespace)
}

/// The text with blanks for all but its blocks, so that every place stays the same. Each block is a YAML document.
pub(super) fn blank_outside(text: &str, blocks: &[Block]) -> String {
    let mut kept = String::with_capacity(text.len());
    for block in blocks {
        let fence =
            text[..block.bytes.start.saturating_sub(1)].rfind('\n').map_or(0, |line_break| line_break + 1);
        kept.push_str(&"\n".repeat(fence - kept.len()));
        kept.push_str("---");
        kept.push_str(&"\n".repeat(block.bytes.start - kept.len()));
        kept.push_str(&text[block.bytes.clone()]);
    }
    kept
}
