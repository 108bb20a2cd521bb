//! Running a search to its end, and reading the answer and the route from its marks.

use std::fmt;

use crate::bfs::Search;
use crate::dungeon::Dungeon;
use crate::fast::flood;
use crate::grid::{Cell, Direction, Index};

/// The result of a search. It displays as the judge's line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The length of the route in moves, or `None` when trapped.
    pub minutes: Option<u32>,
    /// From the start to the exit, both included. Empty when trapped.
    pub route: Vec<Cell>,
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&judge_line(self.minutes))
    }
}

/// What the judge expects for a case, without the line end.
pub fn judge_line(minutes: Option<u32>) -> String {
    match minutes {
        Some(minutes) => format!("Escaped in {minutes} minute(s)."),
        None => "Trapped!".to_owned(),
    }
}

impl Dungeon {
    /// A search at step 0. It does no work until it is iterated.
    pub fn search(&self) -> Search {
        Search::new(self, self.size.index(self.start))
    }

    /// The minutes and the route.
    pub fn solve(&self) -> Solution {
        let search = self.search().finished();
        let minutes = search.minutes();
        let mut route = Vec::with_capacity(minutes.map_or(0, |minutes| minutes as usize + 1));
        route.extend(search.route_backwards());
        route.reverse();
        Solution { minutes, route }
    }

    /// The minutes alone, or `None` when trapped.
    pub fn minutes(&self) -> Option<u32> {
        flood::minutes(self).unwrap_or_else(|| self.search().finished().minutes())
    }
}

impl Search {
    pub(crate) fn finished(mut self) -> Self {
        self.advance(usize::MAX);
        self
    }

    pub(crate) fn minutes(&self) -> Option<u32> {
        self.escaped.then_some(self.minute)
    }

    /// The move by which a marked cell was first reached. `None` for the start.
    #[inline(always)]
    pub(crate) fn arrival(&self, index: Index) -> Option<Direction> {
        Direction::ALL.get(usize::from(*self.map.get(index as usize)?)).copied()
    }

    /// The exit, the cell that queued it, and so on to the start.
    pub(crate) fn route_backwards(&self) -> WayBack<'_> {
        let next = self.escaped.then(|| (self.exit, self.size.cell(self.exit)));
        WayBack { search: self, offsets: self.size.neighbours(0), next }
    }
}

pub(crate) struct WayBack<'a> {
    search: &'a Search,
    offsets: [Index; 6],
    /// The index is carried along, because working it out again would slow each link of the chain.
    next: Option<(Index, Cell)>,
}

impl Iterator for WayBack<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let (index, cell) = self.next.take()?;
        if let Some(way) = self.search.arrival(index) {
            self.next = Some((index.wrapping_sub(self.offsets[way as usize]), cell.towards(way.opposite())));
        }
        Some(cell)
    }
}
