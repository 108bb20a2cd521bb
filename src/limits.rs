//! Every limit, stated once. Messages and the page take their numbers from here.

use std::fmt;

/// The most cells on one side of a dungeon.
pub const MAX_SIDE: u32 = 4096;
/// The most cells in one dungeon.
pub const MAX_CELLS: u32 = 1 << 24;
/// The most bytes of input, and the most cells in all of one input's share codes.
pub const MAX_INPUT: usize = 64 << 20;

/// How many open cells may fill out short rows, in all of one input, beyond one for each of its bytes.
pub const MAX_PADDING: usize = 1 << 20;

// Counting routes costs cells times digits, so both are capped.
/// Routes are not counted when more cells than this lie on them.
pub const MAX_COUNTED_CELLS: usize = 1 << 21;
/// Routes are not counted past 2 to this power.
pub const MAX_COUNT_BITS: u64 = 1 << 15;

/// Displays a number with commas between its thousands.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub usize);

impl fmt::Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 1000 {
            0 => self.0.fmt(out),
            thousands => write!(out, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}
