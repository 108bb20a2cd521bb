//! What the search reports about each cell that it takes.

use serde::Serialize;

use crate::dungeon::{BORDER, OPEN, ROCK};
use crate::grid::{Cell, Direction};

/// One cell taken from the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell that was at the front.
    pub cell: Cell,
    /// Its distance from the start.
    pub minute: u32,
    /// How many cells had joined the queue before it. This tells copies of a cell apart.
    pub(crate) place: usize,
    pub(crate) looks: Looks,
}

impl Step {
    /// The looks in order, or none when the cell is the exit.
    pub fn looks(&self) -> impl Iterator<Item = Look> + use<> {
        self.looks.iter()
    }
}

/// The most looks that a step can make.
pub(crate) const ALL_LOOKS: usize = Direction::ALL.len();

/// A step's looks, in any order, packed so that a million steps can be kept. Each takes five bits:
/// one more than its direction, then its verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Looks(u32);

impl Looks {
    pub const NONE: Self = Self(0);

    pub fn iter(self) -> impl Iterator<Item = Look> {
        const VERDICTS: [Verdict; 4] = [Verdict::Outside, Verdict::Rock, Verdict::Seen, Verdict::Added];
        (0..ALL_LOOKS).map_while(move |nth| {
            let bits = self.0 as usize >> (5 * nth) & 31;
            Some(Look { direction: Direction::ALL[(bits >> 2).checked_sub(1)?], verdict: VERDICTS[bits & 3] })
        })
    }
}

impl FromIterator<Look> for Looks {
    fn from_iter<All: IntoIterator<Item = Look>>(looks: All) -> Self {
        let bits = |look: Look| (look.direction as u32 + 1) << 2 | look.verdict as u32;
        Self((0..ALL_LOOKS).zip(looks).fold(0, |packed, (nth, look)| packed | bits(look) << (5 * nth)))
    }
}

/// One neighbour examined during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Look {
    /// Which neighbour.
    pub direction: Direction,
    /// What was there.
    pub verdict: Verdict,
}

/// What a look found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The edge of the dungeon.
    Outside,
    /// Rock.
    Rock,
    /// An open cell that was already marked.
    Seen,
    /// An open cell, which was marked and joined the queue.
    Added,
}

impl Verdict {
    /// The verdict on a slot of the search's map.
    pub(crate) fn on(slot: Option<&u8>) -> Self {
        match slot.copied().unwrap_or(BORDER) {
            BORDER => Self::Outside,
            ROCK => Self::Rock,
            OPEN => Self::Added,
            _ => Self::Seen,
        }
    }
}
