//! The search with one classic mistake in it, as an iterator like the right one.

use std::collections::VecDeque;

use super::trace::Trace;
use crate::dungeon::Dungeon;
use crate::grid::{Direction, Index, Size};
use crate::step::{Look, Step, Verdict};

/// Some of these never end, so every one stops after this many pushes.
pub(crate) const PUSH_CAP: usize = 250_000;
const MARKED: u8 = b'*';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mistake {
    /// Takes from the back.
    Stack,
    /// Marks a cell as it leaves the queue, and does not check the mark again.
    LateMarks,
    NoMarks,
    /// Forgets up and down.
    Flat,
}

impl Mistake {
    /// By its name in a link.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "stack" => Self::Stack,
            "late-marks" => Self::LateMarks,
            "no-marks" => Self::NoMarks,
            "flat" => Self::Flat,
            _ => return None,
        })
    }
}

struct Waiting {
    index: Index,
    minute: u32,
    place: usize,
}

pub(crate) struct MistakenSearch {
    mistake: Mistake,
    size: Size,
    exit: Index,
    map: Vec<u8>,
    queue: VecDeque<Waiting>,
    pushes: usize,
    escaped: bool,
}

impl Trace {
    pub fn mistaken(dungeon: Dungeon, mistake: Mistake) -> Self {
        let (search, start) = (MistakenSearch::new(&dungeon, mistake), dungeon.start);
        Self::of(dungeon, &[start], search)
    }
}

impl MistakenSearch {
    pub fn new(dungeon: &Dungeon, mistake: Mistake) -> Self {
        let (size, map) = (dungeon.size, dungeon.map.clone());
        let exit = size.index(dungeon.exit);
        let mut search = Self { mistake, size, exit, map, queue: VecDeque::new(), pushes: 0, escaped: false };
        search.push(size.index(dungeon.start), 0);
        search
    }

    fn push(&mut self, index: Index, minute: u32) {
        if !matches!(self.mistake, Mistake::LateMarks | Mistake::NoMarks) {
            self.map[index as usize] = MARKED;
        }
        self.queue.push_back(Waiting { index, minute, place: self.pushes });
        self.pushes += 1;
    }

    /// `None` at the cap.
    fn look(&mut self, here: &Waiting, direction: Direction) -> Option<Look> {
        let next = (self.pushes < PUSH_CAP).then(|| self.size.neighbour(here.index, direction))?;
        let verdict = Verdict::on(self.map.get(next as usize));
        if verdict == Verdict::Added {
            self.push(next, here.minute + 1);
        }
        Some(Look { direction, verdict })
    }
}

impl Iterator for MistakenSearch {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.escaped || self.pushes == PUSH_CAP {
            return None;
        }
        let here = if self.mistake == Mistake::Stack { self.queue.pop_back() } else { self.queue.pop_front() }?;
        if self.mistake == Mistake::LateMarks {
            self.map[here.index as usize] = MARKED;
        }
        self.escaped = here.index == self.exit;
        let directions = match self.mistake {
            _ if self.escaped => &[],
            Mistake::Flat => &Direction::ALL[..4],
            _ => &Direction::ALL[..],
        };
        let looks = directions.iter().map_while(|&direction| self.look(&here, direction)).collect();
        Some(Step { cell: self.size.cell(here.index), minute: here.minute, place: here.place, looks })
    }
}
