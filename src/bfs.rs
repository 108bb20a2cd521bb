//! Breadth-first search, one step at a time.
//!
//! The queue only grows. Taking a cell moves `front` past it, so the array is also the history:
//!
//! ```text
//! [ done . . . . | queued . . . ]
//!                ^ front
//! ```

use std::iter::FusedIterator;

use crate::dungeon::Dungeon;
use crate::grid::{Cell, Direction, Index, Size};
use crate::order::Order;
use crate::step::{Look, Looks, Step, Verdict};

/// A start's mark. Every other cell is marked with the direction that led to it.
const START: u8 = b'S';

/// The search as an iterator: each item is one cell taken from the queue.
/// It ends after an exit is taken, or when the queue is empty.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) size: Size,
    pub(crate) order: Order,
    /// Sorted.
    pub(crate) exits: Vec<Index>,
    /// A copy of the dungeon's map, where a mark replaces `OPEN` as a cell joins the queue.
    pub(crate) map: Vec<u8>,
    pub(crate) queue: Vec<Index>,
    pub(crate) front: usize,
    pub(crate) minute: u32,
    /// The place in the queue where the next minute's cells begin.
    pub(crate) next_minute: usize,
    pub(crate) escaped: bool,
}

impl Search {
    /// Step 0: only the starts are marked and queued.
    pub(crate) fn new(dungeon: &Dungeon, starts: &[Cell], order: Order) -> Self {
        let (size, mut map) = (dungeon.size, dungeon.map.clone());
        let mut queue = Vec::with_capacity(size.cell_count() + 1);
        for &start in starts {
            map[size.index(start) as usize] = START;
            queue.push(size.index(start));
        }
        let exits = dungeon.ends.sought().iter().map(|&exit| size.index(exit)).collect();
        Self { size, order, exits, map, queue, front: 0, minute: 0, next_minute: starts.len(), escaped: false }
    }

    /// If the neighbour is open and unmarked, marks it and adds it to the back.
    fn look(&mut self, here: Index, direction: Direction) -> Look {
        let next = self.size.neighbour(here, direction);
        let verdict = Verdict::on(self.map.get(next as usize));
        if verdict == Verdict::Added {
            self.map[next as usize] = direction as u8;
            self.queue.push(next);
        }
        Look { direction, verdict }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.escaped || self.front == self.queue.len() {
            return None;
        }
        if self.front == self.next_minute {
            self.minute += 1;
            self.next_minute = self.queue.len();
        }
        let (place, here) = (self.front, self.queue[self.front]);
        self.front += 1;
        self.escaped = self.exits.binary_search(&here).is_ok();
        let ways = self.order.0;
        let looks = if self.escaped { Looks::NONE } else { ways.iter().map(|&way| self.look(here, way)).collect() };
        Some(Step { cell: self.size.cell(here), minute: self.minute, place, looks })
    }
}

impl FusedIterator for Search {}
