//! Builds the tree of a built-in file from the YAML events that the build script recorded, in place of parsing it.

use super::tree::{Shape, Tree};
use super::{Data, recorded_kinds as kind};
use crate::diagnostic::{Limits, Source};

/// `None` if nothing was recorded.
pub(crate) fn replay(source: &Source, mut events: &[u8]) -> Option<Data> {
    let limits = Limits::default();
    let mut tree = Tree::new(source, &limits).merging_keys();
    let mut start = 0;
    events.first()?;
    while let Some(&kind) = events.split_off_first() {
        if kind == kind::END {
            tree.close(None);
            continue;
        }
        start += number(&mut events)?;
        let bytes = start..start + number(&mut events)?;
        let anchor = number(&mut events)?;
        let text = match kind {
            kind::PLAIN => source.text().get(bytes.clone())?,
            kind::QUOTED => source.text().get(bytes.start + 1..bytes.end - 1)?,
            kind::PLAIN_WITH_TEXT | kind::QUOTED_WITH_TEXT => {
                let length = number(&mut events)?;
                std::str::from_utf8(events.split_off(..length)?).ok()?
            }
            _ => "",
        };
        match kind {
            kind::SEQUENCE => tree.open(Shape::Sequence, start, anchor).ok()?,
            kind::MAP => tree.open(Shape::Map, start, anchor).ok()?,
            kind::BRACKET => tree.close(Some(start + 1)),
            kind::ALIAS => tree.alias(anchor, bytes).ok()?,
            _ => tree.scalar(text.into(), matches!(kind, kind::PLAIN | kind::PLAIN_WITH_TEXT), bytes, anchor),
        }
    }
    Some(tree.finish())
}

/// Seven bits a byte, lowest first. The high bit says that more follow.
fn number(events: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in (0..usize::BITS).step_by(7) {
        let byte = *events.split_off_first()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
