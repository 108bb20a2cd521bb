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
use crate::grid::{Direction, Index, Size};
use crate::step::{Look, Looks, Step, Verdict};

/// The start's mark. Every other cell is marked with the direction that led to it.
const START: u8 = b'S';

/// The search as an iterator: each item is one cell taken from the queue.
/// It ends after the exit is taken, or when the queue is empty.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) size: Size,
    pub(crate) exit: Index,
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
    /// Step 0: only `start` is marked and queued.
    pub(crate) fn new(dungeon: &Dungeon, start: Index) -> Self {
        let size = dungeon.size;
        let mut map = dungeon.map.clone();
        let mut queue = Vec::with_capacity(size.cell_count() + 1);
        map[start as usize] = START;
        queue.push(start);
        let exit = size.index(dungeon.exit);
        Self { size, exit, map, queue, front: 0, minute: 0, next_minute: 1, escaped: false }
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
        self.escaped = here == self.exit;
        let looks =
            if self.escaped { Looks::NONE } else { Direction::ALL.iter().map(|&way| self.look(here, way)).collect() };
        Some(Step { cell: self.size.cell(here), minute: self.minute, place, looks })
    }
}

impl FusedIterator for Search {}
