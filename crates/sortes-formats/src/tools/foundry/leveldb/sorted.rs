//! `.ldb` files: blocks of records, then an index of those blocks, then a footer that points at the index.

use std::borrow::Cow;

use super::bytes::{Cursor, has_checksum};
use super::{Fault, Newest};

const FOOTER: usize = 48;
const MAGIC: [u8; 8] = [0x57, 0xfb, 0x80, 0x8b, 0x24, 0x75, 0x47, 0xdb];

/// A block as it is stored.
#[derive(Clone, Copy)]
enum Block<'a> {
    Plain(&'a [u8]),
    Snappy(&'a [u8]),
}

pub(super) fn read(file: &[u8], newest: &mut Newest<'_>) -> Result<(), Fault> {
    let index = index_block(file).ok_or(Fault::Damaged)?;
    newest.spend(index.unpacked_size()?)?;
    // All the sizes are counted before any block is unpacked, so a pack that is too large is refused at once.
    let mut blocks = Vec::new();
    each_record(&index.unpack()?, |_, handle| {
        let block = Block::at(&mut Cursor(handle), file).ok_or(Fault::Damaged)?;
        newest.spend(block.unpacked_size()?)?;
        blocks.push(block);
        Ok(())
    })?;
    for block in blocks {
        each_record(&block.unpack()?, |key, value| {
            // A key ends in its sequence number times 256, plus 1 for a put or 0 for a deletion.
            let (key, tag) = key.split_last_chunk::<8>().ok_or(Fault::Damaged)?;
            let tag = u64::from_le_bytes(*tag);
            newest.add(key, tag >> 8, (tag & 0xff == 1).then_some(value))
        })?;
    }
    Ok(())
}

fn index_block(file: &[u8]) -> Option<Block<'_>> {
    let mut footer = Cursor(file.last_chunk::<FOOTER>()?.strip_suffix(&MAGIC)?);
    // The first offset and size are those of a block of filters.
    footer.varint()?;
    footer.varint()?;
    Block::at(&mut footer, file)
}

impl<'a> Block<'a> {
    /// The block whose offset and size come next. Its compression and its checksum follow it.
    fn at(handle: &mut Cursor<'_>, file: &'a [u8]) -> Option<Self> {
        let mut file = Cursor(file);
        file.take(handle.varint()?)?;
        let stored = file.take(handle.varint()?)?;
        let compression = file.take(1)?;
        match compression {
            _ if !has_checksum(file.fixed(4)?, stored, compression) => None,
            [0] => Some(Self::Plain(stored)),
            [1] => Some(Self::Snappy(stored)),
            _ => None,
        }
    }

    /// Never less than its stored size, which is what its checksum cost.
    fn unpacked_size(self) -> Result<u64, Fault> {
        let size = match self {
            Self::Plain(stored) => stored.len(),
            Self::Snappy(stored) => {
                snap::raw::decompress_len(stored).map_err(|_| Fault::Damaged)?.max(stored.len())
            }
        };
        Ok(size as u64 + super::RECORD_OVERHEAD)
    }

    fn unpack(self) -> Result<Cow<'a, [u8]>, Fault> {
        match self {
            Self::Plain(stored) => Ok(stored.into()),
            Self::Snappy(stored) => {
                snap::raw::Decoder::new().decompress_vec(stored).map(Cow::Owned).map_err(|_| Fault::Damaged)
            }
        }
    }
}

/// Hands each key and value of a block to `take`.
fn each_record(block: &[u8], mut take: impl FnMut(&[u8], &[u8]) -> Result<(), Fault>) -> Result<(), Fault> {
    let mut records = Cursor(without_restarts(block).ok_or(Fault::Damaged)?);
    let mut key = Vec::new();
    while !records.is_empty() {
        let value = next_record(&mut records, &mut key).ok_or(Fault::Damaged)?;
        take(&key, value)?;
    }
    Ok(())
}

/// A block ends with offsets for a binary search, and their count.
fn without_restarts(block: &[u8]) -> Option<&[u8]> {
    let (rest, count) = block.split_last_chunk::<4>()?;
    let size = usize::try_from(u32::from_le_bytes(*count)).ok()?.checked_mul(4)?;
    rest.get(..rest.len().checked_sub(size)?)
}

/// Gives the next value, and makes `key` its key. A record holds only what its key does not share with the last.
fn next_record<'a>(records: &mut Cursor<'a>, key: &mut Vec<u8>) -> Option<&'a [u8]> {
    let shared = usize::try_from(records.varint()?).ok().filter(|&shared| shared <= key.len())?;
    let added = records.varint()?;
    let value_length = records.varint()?;
    key.truncate(shared);
    key.extend_from_slice(records.take(added)?);
    records.take(value_length)
}
