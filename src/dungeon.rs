//! The validated map: a size, rock and open cells, one start and one exit.

use std::fmt::{self, Write};

use crate::grid::{Cell, Direction, Index, Size};

// The map holds the judge's own bytes, so that reading a row is a copy.
pub(crate) const ROCK: u8 = b'#';
pub(crate) const OPEN: u8 = b'.';
pub(crate) const BORDER: u8 = b'\n';

pub(crate) const TOO_SMALL: &str = "a dungeon needs at least 2 cells, for the start and the exit";

/// A dungeon that can be searched. It displays as one case in the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub(crate) size: Size,
    /// [`ROCK`], [`OPEN`] or [`BORDER`] for each slot of the flat layout.
    pub(crate) map: Vec<u8>,
    pub(crate) start: Cell,
    pub(crate) exit: Cell,
}

impl Dungeon {
    /// Asks `is_open` about each cell in the order of the text, then opens the start and the exit.
    /// The caller sees to it that those two are different cells inside `size`.
    pub(crate) fn build(size: Size, start: Cell, exit: Cell, mut is_open: impl FnMut(Cell) -> bool) -> Self {
        let mut dungeon = Self { size, map: vec![BORDER; size.slot_count()], start, exit };
        size.cells().for_each(|cell| dungeon.set_open(cell, is_open(cell)));
        dungeon.set_open(start, true);
        dungeon.set_open(exit, true);
        dungeon
    }

    pub(crate) fn corner_to_corner(size: Size, is_open: impl FnMut(Cell) -> bool) -> Self {
        Self::build(size, [0; 3].into(), size.last_cell(), is_open)
    }

    pub(crate) fn set_open(&mut self, cell: Cell, open: bool) {
        self.map[self.size.index(cell) as usize] = if open { OPEN } else { ROCK };
    }

    /// The three sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where `S` is.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where `E` is.
    pub fn exit(&self) -> Cell {
        self.exit
    }

    /// False for rock, and for anything outside.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.slot(self.size.index(cell)) == OPEN
    }

    pub(crate) fn slot(&self, index: Index) -> u8 {
        self.map.get(index as usize).copied().unwrap_or(BORDER)
    }

    /// The floors as text, with each cell of a route showing the move that leaves it:
    /// `<`, `>`, `^`, `v`, or `D` and `U` for a change of floor.
    pub fn draw_route(&self, route: &[Cell]) -> String {
        let mut map = self.map.clone();
        for pair in route.windows(2).filter(|pair| self.is_open(pair[0])) {
            if let Some(direction) = Direction::between(pair[0], pair[1]) {
                map[self.size.index(pair[0]) as usize] = b"<>^vDU"[direction as usize];
            }
        }
        self.floors_as_text(map)
    }

    fn floors_as_text(&self, mut map: Vec<u8>) -> String {
        map[self.size.index(self.start) as usize] = b'S';
        map[self.size.index(self.exit) as usize] = b'E';
        // Of the border row that ends a floor, one line end stays as the blank line.
        let kept = (self.size.rows * self.size.row_stride() + 1) as usize;
        let stride = self.size.floor_stride() as usize;
        for floor in 0..self.size.floors as usize {
            map.copy_within(floor * stride..floor * stride + kept, floor * kept);
        }
        map.truncate(kept * self.size.floors as usize);
        String::from_utf8(map).unwrap_or_default()
    }
}

impl fmt::Display for Dungeon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [floors, rows, cols] = self.size.sides();
        write!(out, "{floors} {rows} {cols}")?;
        out.write_char('\n')?;
        out.write_str(&self.floors_as_text(self.map.clone()))
    }
}
