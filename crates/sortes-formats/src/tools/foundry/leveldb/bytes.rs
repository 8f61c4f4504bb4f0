//! The numbers and checksums that all of LevelDB's files use.

/// Bytes that are read from the front. Each method gives `None` when too few are left.
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, count: u64) -> Option<&'a [u8]> {
        self.0.split_off(..usize::try_from(count).ok()?)
    }

    /// A little-endian number of up to 8 bytes.
    pub fn fixed(&mut self, size: u64) -> Option<u64> {
        Some(self.take(size)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// A number of 7 bits a byte, low bits first. The high bit of a byte says that another follows.
    pub fn varint(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.fixed(1)?;
            number |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// Bytes that follow their length.
    pub fn sized(&mut self) -> Option<&'a [u8]> {
        let length = self.varint()?;
        self.take(length)
    }
}

pub(super) fn push_varint(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub(super) fn push_sized(out: &mut Vec<u8>, bytes: &[u8]) {
    push_varint(out, bytes.len() as u64);
    out.extend_from_slice(bytes);
}

/// The CRC-32C of two runs of bytes, masked as LevelDB stores it.
pub(super) fn checksum(first: &[u8], second: &[u8]) -> u32 {
    crc32c::crc32c_append(crc32c::crc32c(first), second).rotate_right(15).wrapping_add(0xa282_ead8)
}

/// Changed bytes never pass a checksum, so the fuzzer would get no further than this.
#[allow(unexpected_cfgs, reason = "the fuzz targets set it")]
pub(super) fn has_checksum(stored: u64, first: &[u8], second: &[u8]) -> bool {
    cfg!(fuzzing) || stored == u64::from(checksum(first, second))
}
