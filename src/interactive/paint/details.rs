//! What a reached cell carries when it is large enough: its minute, its disc and its joins.

use super::atlas::Atlas;
use crate::dungeon::{Dungeon, OPEN};
use crate::grid::{Cell, Direction};
use crate::interactive::trace::moment::Moment;
use crate::step::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    pub cell: Cell,
    pub minute: u32,
    /// How many times it is in the queue: 0 when done, and above 1 only in a mistaken search.
    pub copies: u32,
    /// It has only just joined.
    pub is_fresh: bool,
    /// Towards the cell that queued it.
    pub parent: Option<Direction>,
    /// Whether the search came from, or went on to, the floor below and the floor above.
    pub joins: [bool; 2],
}

/// Fills an atlas whose stride is 1.
pub(crate) fn fill(moment: &Moment, atlas: &mut Atlas<Option<Detail>>) {
    let trace = moment.trace;
    let detail = |place: usize| {
        let cell = trace.cell(place);
        let parent = trace.parent(place).and_then(|parent| Direction::between(cell, trace.cell(parent)));
        let joins = [Direction::Down, Direction::Up].map(|way| parent == Some(way));
        Detail { cell, minute: trace.log.minute(place), copies: 0, is_fresh: place >= moment.fresh, parent, joins }
    };
    atlas.fill(|index| {
        let step = Some(trace.first_taken[index as usize] as usize).filter(|&step| step <= moment.step)?;
        let mut done = detail(trace.log.taken(step));
        for look in moment.looks_of(step).filter(|look| look.verdict == Verdict::Added) {
            done.joins[0] |= look.direction == Direction::Down;
            done.joins[1] |= look.direction == Direction::Up;
        }
        Some(done)
    });
    for &place in &moment.waiting {
        match atlas.at(trace.cell(place)) {
            Some(Some(queued)) if queued.copies > 0 => queued.copies += 1,
            Some(pixel) => *pixel = Some(Detail { copies: 1, ..detail(place) }),
            None => {}
        }
    }
}

/// With no search: each open cell that has a way down or up, as its `joins`.
pub(crate) fn fill_ways(dungeon: &Dungeon, atlas: &mut Atlas<Option<Detail>>) {
    atlas.fill(|index| {
        let joins =
            [Direction::Down, Direction::Up].map(|way| dungeon.slot(dungeon.size.neighbour(index, way)) == OPEN);
        let way = Detail { cell: dungeon.size.cell(index), minute: 0, copies: 0, is_fresh: false, parent: None, joins };
        (dungeon.slot(index) == OPEN && joins != [false; 2]).then_some(way)
    });
}
