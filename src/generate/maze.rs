//! A maze, carved depth first.
//!
//! Two open cells above each other are always joined, so floors cannot be carved one by one.
//! Instead a cell is opened only if it touches no open cell but the one it is entered from. The
//! open cells then form a tree, and every way between floors is one that was chosen.

use fastrand::Rng;

use crate::dungeon::{Dungeon, OPEN, ROCK};
use crate::grid::{Cell, Direction, Direction::*, Index, Size};

/// Small mazes are carved several times over, and the one with the best route is kept.
const CELLS_TO_TRY: usize = 30_000;
const MOST_TRIES: usize = 40;

pub(super) fn carve(size: Size, rng: &mut Rng) -> Dungeon {
    let tries = (CELLS_TO_TRY / size.cell_count()).clamp(1, MOST_TRIES);
    let mut best = Carver::new(size).run(rng);
    for _ in 1..tries {
        let other = Carver::new(size).run(rng);
        best = if other.0 > best.0 { other } else { best };
    }
    best.1
}

/// The end of a corridor that may still grow.
#[derive(Clone, Copy)]
struct Tip {
    index: Index,
    heading: Direction,
    minute: u32,
    /// Moves since the last change of floor, and changes of floor since the start.
    run: u16,
    changes: u16,
}

/// The higher the better: the exit's floor, changes of floor up to enough, then minutes.
type Merit = (u32, u32, u32);

struct Carver {
    dungeon: Dungeon,
    /// How many more ways up each floor may have.
    ways_left: Vec<u32>,
    /// A corridor is at least this long before it changes floor.
    shortest_run: u32,
}

impl Carver {
    fn new(size: Size) -> Self {
        let mut dungeon = Dungeon::corner_to_corner(size, |_| false);
        dungeon.set_open(dungeon.exit(), false);
        let span = (size.rows * size.cols).isqrt();
        Self { dungeon, ways_left: vec![(span / 4).max(3); size.floors as usize], shortest_run: span / 2 + 1 }
    }

    fn run(mut self, rng: &mut Rng) -> (Merit, Dungeon) {
        let size = self.dungeon.size;
        let start = Tip { index: 0, heading: East, minute: 0, run: 0, changes: 0 };
        let (mut path, mut exit) = (vec![start], start);
        let merit = |tip: Tip| (size.cell(tip.index).floor, u32::from(tip.changes).min(size.floors + 3), tip.minute);
        loop {
            let (from, direction) = match path.last() {
                Some(&tip) => match self.choose(tip, rng) {
                    Some(direction) => (tip, direction),
                    None => {
                        path.pop();
                        continue;
                    }
                },
                // The floor above the best exit so far is still solid rock.
                None if merit(exit).0 + 1 < size.floors => (exit, Up),
                None => break,
            };
            let tip = self.extend(from, direction);
            path.push(tip);
            exit = if merit(tip) > merit(exit) { tip } else { exit };
        }
        self.dungeon.ends.exits[0] = size.cell(exit.index);
        (merit(exit), self.dungeon)
    }

    fn choose(&self, tip: Tip, rng: &mut Rng) -> Option<Direction> {
        let run = u32::from(tip.run);
        let first = rng.u32(..4) as usize;
        let level = (0..4).map(|turn| Direction::ALL[(first + turn) % 4]);
        // Going straight for an even number of moves keeps the walls thin and square.
        let straight = Some(tip.heading).filter(|_| run % 2 == 1);
        let level = straight.into_iter().chain(level).find(|&direction| self.can_enter(tip.index, direction));
        let wants_change =
            run >= self.shortest_run && (level.is_none() && rng.bool() || rng.u32(..2 * self.shortest_run) == 0);
        let vertical = if rng.bool() { [Down, Up] } else { [Up, Down] };
        let can_change = |&direction: &Direction| {
            let landing = self.dungeon.size.neighbour(tip.index, direction);
            let leads_on = || Direction::ALL[..4].iter().any(|&onward| self.can_enter(landing, onward));
            self.can_enter(tip.index, direction)
                && self.ways_left[self.lower_floor(tip.index, landing)] > 0
                && leads_on()
        };
        wants_change.then(|| vertical.into_iter().find(can_change)).flatten().or(level)
    }

    fn can_enter(&self, from: Index, direction: Direction) -> bool {
        let size = self.dungeon.size;
        let next = size.neighbour(from, direction);
        let is_open = |index| self.dungeon.slot(index) == OPEN;
        if self.dungeon.slot(next) != ROCK
            || size.neighbours(next).into_iter().any(|index| index != from && is_open(index))
        {
            return false;
        }
        // Corridors that touch at a corner look joined, though they are not.
        let corners = [(North, West), (North, East), (South, West), (South, East)];
        let is_behind = |(a, b): (Direction, Direction)| [a, b].contains(&direction.opposite());
        let cell = size.cell(next);
        let corner = |(a, b)| -> Cell { cell.towards(a).towards(b) };
        !corners.into_iter().any(|sides| !is_behind(sides) && self.dungeon.is_open(corner(sides)))
    }

    fn lower_floor(&self, one: Index, other: Index) -> usize {
        self.dungeon.size.cell(one.min(other)).floor as usize
    }

    fn extend(&mut self, from: Tip, heading: Direction) -> Tip {
        let index = self.dungeon.size.neighbour(from.index, heading);
        self.dungeon.map[index as usize] = OPEN;
        let mut tip = Tip { index, heading, minute: from.minute + 1, run: from.run.wrapping_add(1), ..from };
        if matches!(heading, Down | Up) {
            let floor = self.lower_floor(from.index, index);
            self.ways_left[floor] = self.ways_left[floor].saturating_sub(1);
            (tip.run, tip.changes) = (0, from.changes.saturating_add(1));
        }
        tip
    }
}
