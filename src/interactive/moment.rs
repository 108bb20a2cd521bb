//! One moment of a timeline, down to the single look.

use serde::Serialize;

use super::timeline::{ROCK_PLACE, Timeline};
use crate::grid::{Cell, Direction, Index};
use crate::step::Verdict;

/// A step is complete when this many of its looks are made.
pub(crate) const ALL_LOOKS: usize = 6;

/// ```text
/// [ done . . | this minute | next minute . . . | not yet . . ]
///            ^ front       ^ next_minute       ^ back
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub timeline: &'a Timeline,
    pub front: usize,
    pub next_minute: usize,
    pub back: usize,
    /// The first place that this step, or this look of it, added.
    pub fresh: usize,
    looks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    Rock,
    Open,
    Queued,
    Done,
}

/// A moment in words and numbers.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Summary {
    pub minute: u32,
    pub queued: u32,
    /// How many of the queued cells belong to `minute`. The rest belong to the next.
    pub this_minute: u32,
    pub cell: Option<Cell>,
    pub looks: Vec<PlacedLook>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct PlacedLook {
    pub direction: Direction,
    pub verdict: Verdict,
    pub cell: Option<Cell>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct CellSummary {
    pub state: State,
    pub minute: Option<u32>,
}

impl Timeline {
    /// `step` cells are taken, and the last of them has made `looks` looks. Both are clamped.
    pub fn moment(&self, step: usize, looks: usize) -> Moment<'_> {
        let front = step.min(self.step_count());
        let has_looks = front > 0 && !(self.search.escaped && front == self.step_count());
        let looks = if has_looks { looks.min(ALL_LOOKS) } else { 0 };
        let before = self.joined(front.saturating_sub(1));
        let added = |looks| {
            let verdicts = Direction::ALL[..looks].iter().map(|&way| self.verdict(self.search.queue[front - 1], way));
            verdicts.filter(|&verdict| verdict == Verdict::Added).count()
        };
        let back = before + added(looks);
        let fresh = if looks == ALL_LOOKS { before } else { before + added(looks.saturating_sub(1)) };
        let next_minute = self.start_of(self.minute_at(front.saturating_sub(1)) + 1).min(back);
        Moment { timeline: self, front, next_minute, back, fresh, looks }
    }
}

impl Moment<'_> {
    pub fn queue(&self) -> &[Index] {
        &self.timeline.search.queue[self.front..self.back]
    }

    pub fn current(&self) -> Option<Index> {
        Some(self.timeline.search.queue[self.front.checked_sub(1)?])
    }

    pub fn state(&self, index: Index) -> State {
        match self.timeline.place(index) {
            ROCK_PLACE => State::Rock,
            place if (place as usize) < self.front => State::Done,
            place if (place as usize) < self.back => State::Queued,
            _ => State::Open,
        }
    }

    pub fn describe(&self, index: Index) -> CellSummary {
        let place = self.timeline.place(index) as usize;
        CellSummary { state: self.state(index), minute: (place < self.back).then(|| self.timeline.minute_at(place)) }
    }

    pub fn summary(&self) -> Summary {
        let size = self.timeline.search.size;
        let look = |here: Index, direction: Direction| PlacedLook {
            direction,
            verdict: self.timeline.verdict(here, direction),
            cell: Some(size.cell(here).towards(direction)).filter(|&cell| size.contains(cell)),
        };
        let looks = |here| Direction::ALL[..self.looks].iter().map(|&direction| look(here, direction)).collect();
        Summary {
            minute: self.timeline.minute_at(self.front.saturating_sub(1)),
            queued: (self.back - self.front) as u32,
            this_minute: (self.next_minute - self.front) as u32,
            cell: self.current().map(|here| size.cell(here)),
            looks: self.current().map_or(Vec::new(), looks),
        }
    }
}
