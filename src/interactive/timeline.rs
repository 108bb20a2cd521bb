//! A whole search, kept so that any moment of it can be read without replay.
//!
//! The queue is the history, and `places` is its inverse. After `t` steps a cell is done if its
//! place is below `t`, and queued if it is below the number of cells that had joined by then.

use crate::bfs::Search;
use crate::dungeon::{Dungeon, ROCK};
use crate::grid::{Direction, Index};
use crate::step::Verdict;

/// The place of an open cell that never joins the queue, and of rock.
pub(crate) const NEVER: u32 = u32::MAX - 1;
pub(crate) const ROCK_PLACE: u32 = u32::MAX;

pub(crate) struct Timeline {
    pub search: Search,
    /// For each slot of the flat layout, its place in the queue.
    pub places: Vec<u32>,
    /// The place at which each minute begins.
    minute_starts: Vec<u32>,
    recorded: usize,
}

impl Timeline {
    /// Nothing may be read until [`record`](Self::record) has returned true.
    pub fn new(dungeon: &Dungeon) -> Self {
        Self {
            search: dungeon.search(),
            places: Vec::with_capacity(dungeon.map.len()),
            minute_starts: vec![0],
            recorded: 1,
        }
    }

    /// Does about `steps` steps' worth of work, so that a browser can breathe between calls.
    pub fn record(&mut self, steps: usize) -> bool {
        let Self { search, places, minute_starts, recorded } = self;
        if places.len() < search.map.len() {
            let slots = search.map[places.len()..].iter().take(steps.saturating_mul(8));
            places.extend(slots.map(|&slot| if slot == ROCK { ROCK_PLACE } else { NEVER }));
            return false;
        }
        let over = search.advance(steps);
        places[search.queue[0] as usize] = 0;
        for place in *recorded..search.queue.len() {
            let index = search.queue[place];
            places[index as usize] = place as u32;
            // A minute begins with the first cell that was queued by the minute before it.
            if search.parent(index).map(|parent| places[parent as usize]) >= minute_starts.last().copied() {
                minute_starts.push(place as u32);
            }
        }
        *recorded = search.queue.len();
        over
    }

    pub fn step_count(&self) -> usize {
        self.search.front
    }

    pub fn place(&self, index: Index) -> u32 {
        self.places.get(index as usize).copied().unwrap_or(ROCK_PLACE)
    }

    pub fn minute_at(&self, place: usize) -> u32 {
        self.minute_starts.partition_point(|&start| start as usize <= place) as u32 - 1
    }

    /// The place of a minute's first cell, which is also the step that ends the minute before.
    pub fn start_of(&self, minute: u32) -> usize {
        self.minute_starts.get(minute as usize).map_or(self.search.queue.len(), |&start| start as usize)
    }

    /// How many cells have joined after `step` steps. Cells join in the order of their parents.
    pub fn joined(&self, step: usize) -> usize {
        let queued_by =
            |&index: &Index| self.search.parent(index).is_none_or(|parent| (self.place(parent) as usize) < step);
        self.search.queue.partition_point(queued_by)
    }

    /// The longest that the queue has been, at each step from 0.
    #[cfg(any(test, feature = "page"))]
    pub fn longest_queues(&self) -> Vec<u32> {
        let (mut back, mut longest) = (1, 1);
        let at_step = |step: usize| {
            let has_joined =
                |&&index: &&Index| self.search.parent(index).is_some_and(|parent| (self.place(parent) as usize) < step);
            back += self.search.queue[back..].iter().take_while(has_joined).count();
            longest = longest.max((back - step) as u32);
            longest
        };
        (0..=self.step_count()).map(at_step).collect()
    }

    /// What the search found that way when it took `here`.
    pub fn verdict(&self, here: Index, direction: Direction) -> Verdict {
        let next = self.search.size.neighbour(here, direction);
        if self.search.arrival(next) == Some(direction) {
            Verdict::Added
        } else {
            Verdict::on(self.search.map.get(next as usize))
        }
    }

    /// The nearest step after (or before) `step` at which a whole minute has been taken.
    pub fn minute_boundary(&self, step: usize, forwards: bool) -> usize {
        let minute = if forwards { self.minute_at(step) + 1 } else { self.minute_at(step.saturating_sub(1)) };
        self.start_of(minute).min(self.step_count())
    }
}

impl Search {
    fn parent(&self, index: Index) -> Option<Index> {
        Some(self.size.neighbour(index, self.arrival(index)?.opposite()))
    }
}
