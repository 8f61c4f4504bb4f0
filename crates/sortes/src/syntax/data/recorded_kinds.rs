//! The first byte of each recorded event. The build script writes them, and `recorded.rs` reads them.
//!
//! All but `END` are followed by three numbers: how far the event starts after the one before, its length, and its anchor.

/// A scalar whose text is as written.
pub const PLAIN: u8 = 0;
/// A scalar whose text is what stands between its quotes.
pub const QUOTED: u8 = 1;
/// Scalars whose text follows, after its length.
pub const PLAIN_WITH_TEXT: u8 = 2;
pub const QUOTED_WITH_TEXT: u8 = 3;
pub const SEQUENCE: u8 = 4;
pub const MAP: u8 = 5;
/// The end of a collection, at a bracket.
pub const BRACKET: u8 = 6;
/// The end of one that has none.
pub const END: u8 = 7;
pub const ALIAS: u8 = 8;
