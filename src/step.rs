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
    pub(crate) verdicts: Option<[Verdict; 6]>,
}

impl Step {
    /// The six looks in order, or none when the cell is the exit.
    pub fn looks(&self) -> impl Iterator<Item = Look> + use<> {
        let verdicts = self.verdicts.into_iter().flatten();
        Direction::ALL.into_iter().zip(verdicts).map(|(direction, verdict)| Look { direction, verdict })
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
