//! Logs: records cut into fragments, so that none crosses the end of a block. A manifest is framed in the same way.

use super::bytes::{Cursor, checksum, has_checksum, push_sized};
use super::{Fault, Newest};

const BLOCK: usize = 32_768;
/// A fragment's checksum (4 bytes), length (2) and kind (1).
const HEADER: usize = 7;

// The kinds of fragment. Zeros fill a block that was set aside and never written.
const PADDING: u8 = 0;
const WHOLE: u8 = 1;
const FIRST: u8 = 2;
const MIDDLE: u8 = 3;
const LAST: u8 = 4;

// The kinds of operation in a batch of writes.
const DELETE: u64 = 0;
const PUT: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Clean,
    /// The last record is cut off, and was dropped.
    Unfinished,
}

/// Hands each whole record to `take`.
pub(super) fn read(file: &[u8], mut take: impl FnMut(&[u8]) -> Result<(), Fault>) -> Result<End, Fault> {
    let mut unfinished: Option<Vec<u8>> = None;
    let mut blocks = file.chunks(BLOCK).peekable();
    while let Some(block) = blocks.next() {
        let is_last_block = blocks.peek().is_none();
        let mut rest = Cursor(block);
        while rest.0.iter().any(|&byte| byte != 0) {
            let Some((stored, kind, data)) = fragment(&mut rest) else {
                return if is_last_block { Ok(End::Unfinished) } else { Err(Fault::Damaged) };
            };
            if kind == PADDING || !has_checksum(stored, &[kind], data) {
                return Err(Fault::Damaged);
            }
            match (kind, unfinished.take()) {
                (WHOLE, None) => take(data)?,
                (FIRST, None) => unfinished = Some(data.to_vec()),
                (MIDDLE | LAST, Some(mut record)) => {
                    record.extend_from_slice(data);
                    if kind == LAST {
                        take(&record)?;
                    } else {
                        unfinished = Some(record);
                    }
                }
                _ => return Err(Fault::Damaged),
            }
        }
    }
    Ok(if unfinished.is_some() { End::Unfinished } else { End::Clean })
}

fn fragment<'a>(block: &mut Cursor<'a>) -> Option<(u64, u8, &'a [u8])> {
    let stored = block.fixed(4)?;
    let length = block.fixed(2)?;
    let kind = block.fixed(1)? as u8;
    Some((stored, kind, block.take(length)?))
}

/// Reads a log whose records are batches of writes.
pub(super) fn read_writes(file: &[u8], newest: &mut Newest<'_>) -> Result<End, Fault> {
    newest.spend(file.len() as u64)?;
    read(file, |record| {
        let mut batch = Cursor(record);
        let first_sequence = batch.fixed(8).ok_or(Fault::Damaged)?;
        for index in 0..batch.fixed(4).ok_or(Fault::Damaged)? {
            let (key, value) = operation(&mut batch).ok_or(Fault::Damaged)?;
            newest.add(key, first_sequence.saturating_add(index), value)?;
        }
        Ok(())
    })
}

/// A key, and its value unless it is deleted.
fn operation<'a>(batch: &mut Cursor<'a>) -> Option<(&'a [u8], Option<&'a [u8]>)> {
    match batch.fixed(1)? {
        PUT => Some((batch.sized()?, Some(batch.sized()?))),
        DELETE => Some((batch.sized()?, None)),
        _ => None,
    }
}

/// The first batch of a database, which puts these keys and values.
pub(super) fn batch(records: &[(String, String)]) -> Vec<u8> {
    let mut batch = 1_u64.to_le_bytes().to_vec();
    batch.extend((records.len() as u32).to_le_bytes());
    for (key, value) in records {
        batch.push(PUT as u8);
        push_sized(&mut batch, key.as_bytes());
        push_sized(&mut batch, value.as_bytes());
    }
    batch
}

/// A log of one record.
pub(super) fn framed(record: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut fragments = record.chunks(BLOCK - HEADER).peekable();
    while let Some(data) = fragments.next() {
        let kind = match (file.is_empty(), fragments.peek()) {
            (true, None) => WHOLE,
            (true, Some(_)) => FIRST,
            (false, Some(_)) => MIDDLE,
            (false, None) => LAST,
        };
        file.extend(checksum(&[kind], data).to_le_bytes());
        file.extend((data.len() as u16).to_le_bytes());
        file.push(kind);
        file.extend_from_slice(data);
    }
    file
}
