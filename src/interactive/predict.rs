//! Marks a student's predictions, and names the cause of each wrong one.

use serde::Serialize;

use super::moment::{ALL_LOOKS, State};
use super::timeline::Timeline;
use crate::grid::{Cell, Direction};
use crate::step::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Slip {
    /// The back of the queue, as a stack would take.
    Newest,
    NotFront,
    NotQueued,
    AlreadyDone,
    Rock,
    Marked,
    Diagonal,
    TooFar,
    Missed,
    MissedAbove,
    MissedBelow,
}

impl Timeline {
    /// Whether `pick` is the cell that `step` takes. `None` when it is.
    pub fn judge_take(&self, step: usize, pick: Cell) -> Option<Slip> {
        let (before, index) = (self.moment(step.saturating_sub(1), ALL_LOOKS), self.search.size.index(pick));
        match before.state(index) {
            State::Queued if before.queue().first() == Some(&index) => None,
            State::Queued if before.queue().last() == Some(&index) => Some(Slip::Newest),
            State::Queued => Some(Slip::NotFront),
            State::Done => Some(Slip::AlreadyDone),
            State::Open => Some(Slip::NotQueued),
            State::Rock => Some(Slip::Rock),
        }
    }

    /// Whether `pick` joins the queue during `step`. `None` when it does.
    pub fn judge_join(&self, step: usize, pick: Cell) -> Option<Slip> {
        let (size, moment) = (self.search.size, self.moment(step, 0));
        let here = size.cell(moment.current()?);
        let apart = [here.floor.abs_diff(pick.floor), here.row.abs_diff(pick.row), here.col.abs_diff(pick.col)];
        match (moment.state(size.index(pick)), Direction::between(here, pick)) {
            (State::Rock, _) => Some(Slip::Rock),
            (State::Open, Some(_)) => None,
            _ if apart.iter().any(|&cells| cells > 1) => Some(Slip::TooFar),
            (_, None) if here != pick => Some(Slip::Diagonal),
            _ => Some(Slip::Marked),
        }
    }

    /// Whether `picks` holds every cell that joins during `step`. `None` when it does.
    pub fn judge_all_joined(&self, step: usize, picks: &[Cell]) -> Option<Slip> {
        let looks = self.moment(step, ALL_LOOKS).summary().looks;
        let missed = looks
            .iter()
            .find(|look| look.verdict == Verdict::Added && look.cell.is_some_and(|cell| !picks.contains(&cell)))?;
        Some(match missed.direction {
            Direction::Up => Slip::MissedAbove,
            Direction::Down => Slip::MissedBelow,
            _ => Slip::Missed,
        })
    }
}
