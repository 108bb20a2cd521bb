//! The search with one classic mistake in it, really run. Nothing here is shared with `bfs.rs`.

use std::collections::VecDeque;

use super::paint::{Picture, ink, shade};
use crate::dungeon::{Dungeon, OPEN, ROCK};
use crate::grid::{Cell, Direction, Index};

/// Some of these never end, so every run stops after this many pushes.
pub(crate) const PUSH_CAP: usize = 250_000;
/// Where a detail's first word says how many copies of a cell are waiting.
const COPIES_SHIFT: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mistake {
    /// Takes from the back.
    Stack,
    /// Marks a cell as it leaves the queue, and does not check the mark again.
    LateMarks,
    NoMarks,
    /// Forgets up and down.
    Flat,
}

/// One push. A cell may be pushed many times.
#[derive(Clone, Copy)]
struct Entry {
    index: Index,
    parent: Option<usize>,
    minute: u32,
}

#[derive(Clone, Copy)]
struct Turn {
    taken: usize,
    pushes: usize,
    longest_queue: usize,
}

#[derive(Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    pub cell: Option<Cell>,
    pub pushes: u32,
    pub longest_queue: u32,
}

pub(crate) struct Run {
    pub dungeon: Dungeon,
    pub minutes: Option<u32>,
    pub capped: bool,
    entries: Vec<Entry>,
    turns: Vec<Turn>,
    last_minute: u32,
    /// The picture at `step`: the copies of each cell that wait, and the entry first taken for it.
    step: usize,
    waiting: Vec<u32>,
    first_taken: Vec<u32>,
}

const NOT_TAKEN: u32 = u32::MAX;

impl Run {
    pub fn new(dungeon: &Dungeon, mistake: Mistake) -> Self {
        let size = dungeon.size;
        let (start, exit) = (size.index(dungeon.start), size.index(dungeon.exit));
        let directions = &Direction::ALL[..if mistake == Mistake::Flat { 4 } else { 6 }];
        let marks_on_joining = matches!(mistake, Mistake::Stack | Mistake::Flat);
        let mut marked = vec![false; dungeon.map.len()];
        marked[start as usize] = marks_on_joining;
        let mut entries = vec![Entry { index: start, parent: None, minute: 0 }];
        let (mut queue, mut turns) = (VecDeque::from([0]), Vec::new());
        let (mut minutes, mut capped, mut longest_queue) = (None, false, 1);
        while minutes.is_none() && !capped {
            let Some(taken) = (if mistake == Mistake::Stack { queue.pop_back() } else { queue.pop_front() }) else {
                break;
            };
            let Entry { index: here, minute, .. } = entries[taken];
            marked[here as usize] |= mistake == Mistake::LateMarks;
            minutes = (here == exit).then_some(minute);
            for next in directions.iter().filter(|_| here != exit).map(|&direction| size.neighbour(here, direction)) {
                if dungeon.slot(next) == OPEN && !marked[next as usize] {
                    capped = entries.len() == PUSH_CAP;
                    if !capped {
                        marked[next as usize] = marks_on_joining;
                        queue.push_back(entries.len());
                        entries.push(Entry { index: next, parent: Some(taken), minute: minute + 1 });
                    }
                }
            }
            longest_queue = longest_queue.max(queue.len());
            turns.push(Turn { taken, pushes: entries.len(), longest_queue });
        }
        let mut waiting = vec![0; dungeon.map.len()];
        waiting[start as usize] = 1;
        let last_minute = entries.iter().map(|entry| entry.minute).max().unwrap_or(0);
        let first_taken = vec![NOT_TAKEN; dungeon.map.len()];
        Self { dungeon: dungeon.clone(), minutes, capped, entries, turns, last_minute, step: 0, waiting, first_taken }
    }

    pub fn step_count(&self) -> usize {
        self.turns.len()
    }

    fn turn_before(&self, step: usize) -> Option<Turn> {
        Some(self.turns[step.min(self.turns.len()).checked_sub(1)?])
    }

    fn pushes(&self, step: usize) -> usize {
        self.turn_before(step).map_or(1, |turn| turn.pushes)
    }

    pub fn tally(&self, step: usize) -> Tally {
        let turn = self.turn_before(step);
        Tally {
            cell: turn.map(|turn| self.dungeon.size.cell(self.entries[turn.taken].index)),
            pushes: self.pushes(step) as u32,
            longest_queue: turn.map_or(1, |turn| turn.longest_queue as u32),
        }
    }

    pub fn route_backwards(&self) -> impl Iterator<Item = Cell> {
        let last = self.minutes.and(self.turns.last()).map(|turn| turn.taken);
        std::iter::successors(last, |&entry| self.entries[entry].parent)
            .map(|entry| self.dungeon.size.cell(self.entries[entry].index))
    }

    /// Moves the picture to a step, turn by turn: with copies in the queue, no place says it all.
    pub fn seek(&mut self, step: usize) {
        let target = step.min(self.turns.len());
        while self.step != target {
            let forwards = self.step < target;
            let turn = if forwards { self.step } else { self.step - 1 };
            let (taken, change) = (self.turns[turn].taken, if forwards { 1 } else { -1 });
            for pushed in self.pushes(turn)..self.pushes(turn + 1) {
                let waiting = &mut self.waiting[self.entries[pushed].index as usize];
                *waiting = waiting.wrapping_add_signed(change);
            }
            let index = self.entries[taken].index as usize;
            self.waiting[index] = self.waiting[index].wrapping_add_signed(-change);
            let (from, to) = if forwards { (NOT_TAKEN, taken as u32) } else { (taken as u32, NOT_TAKEN) };
            if self.first_taken[index] == from {
                self.first_taken[index] = to;
            }
            self.step = if forwards { turn + 1 } else { turn };
        }
    }

    pub fn waiting_cells(&self) -> impl Iterator<Item = Cell> {
        let pushed = self.entries[..self.pushes(self.step)].iter();
        pushed.filter(|entry| self.waiting[entry.index as usize] > 0).map(|entry| self.dungeon.size.cell(entry.index))
    }

    fn minute(&self, index: Index) -> Option<u32> {
        Some(self.entries.get(self.first_taken[index as usize] as usize)?.minute)
    }
}

impl Picture for Run {
    fn ink(&self, index: Index) -> u8 {
        match self.minute(index) {
            _ if self.waiting[index as usize] > 0 => ink::QUEUED,
            Some(minute) => shade(minute, self.last_minute),
            None if self.dungeon.slot(index) == ROCK => ink::ROCK,
            None => ink::OPEN,
        }
    }

    fn detail(&self, index: Index) -> [u32; 2] {
        [u32::from(self.ink(index)) | self.waiting[index as usize] << COPIES_SHIFT, self.minute(index).unwrap_or(0)]
    }
}
