//! The counted limits on what a catalog reads and on what a draw does.

/// How much a file or a draw may ask for. Passing a limit is an error with the code `limit`.
///
/// ```
/// let mut limits = sortes::Limits::default();
/// limits.steps = 1_000;
/// assert_eq!(limits.nesting, 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in a file, after unzipping and alias expansion: 64 MiB.
    pub file_bytes: u64,
    /// Nesting in a document, template, value or dice expression: 100.
    pub nesting: u32,
    /// Generators calling generators: 100 deep.
    pub call_depth: u32,
    /// Steps (picks, dice, loop turns, calls, work on long texts) for one result: 10,000,000.
    pub steps: u64,
    /// Bytes in any text or sequence built for one result: 16 MiB.
    pub value_bytes: u64,
    /// Dice in one roll, explosions included: 100,000.
    pub dice: u64,
    /// Cells or nodes in a map: 250,000.
    pub map_cells: u64,
    /// Rolls in one tree of links: 10,000.
    pub linked_rolls: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_bytes: 64 << 20,
            nesting: 100,
            call_depth: 100,
            steps: 10_000_000,
            value_bytes: 16 << 20,
            dice: 100_000,
            map_cells: 250_000,
            linked_rolls: 10_000,
        }
    }
}
