//! The editor's changes. Each gives a new valid dungeon, or says why it cannot.

use crate::dungeon::{Dungeon, TOO_SMALL};
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    /// Makes rock if the stroke begins on an open cell, and clears it otherwise.
    Flip,
    Rock,
    Open,
    Start,
    Exit,
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// The cells that a pointer passed. One outside the dungeon, or on another floor, lifts the pen.
    Stroke(Tool, Vec<Cell>),
    /// A floor of rock above this one.
    AddFloor(u32),
    CopyFloor(u32),
    RemoveFloor(u32),
    /// Keeps the top-left of the lowest floors. New cells are rock, so no shortcut appears.
    Resize([u32; 3]),
    Blank([u32; 3]),
}

impl Edit {
    /// As JS asks for it: a name, and a flat list of cells, a floor or three sides.
    pub fn named(name: &str, numbers: &[u32]) -> Option<Self> {
        let stroke = |tool| Self::Stroke(tool, numbers.as_chunks().0.iter().map(|&cell| cell.into()).collect());
        Some(match (name, numbers) {
            ("flip", _) => stroke(Tool::Flip),
            ("rock", _) => stroke(Tool::Rock),
            ("open", _) => stroke(Tool::Open),
            ("start", _) => stroke(Tool::Start),
            ("exit", _) => stroke(Tool::Exit),
            ("addFloor", &[floor]) => Self::AddFloor(floor),
            ("copyFloor", &[floor]) => Self::CopyFloor(floor),
            ("removeFloor", &[floor]) => Self::RemoveFloor(floor),
            ("resize", &[floors, rows, cols]) => Self::Resize([floors, rows, cols]),
            ("blank", &[floors, rows, cols]) => Self::Blank([floors, rows, cols]),
            _ => return None,
        })
    }
}

impl Dungeon {
    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, String> {
        let [floors, rows, cols] = self.size.sides();
        let on = |floor: u32| move |cell: Cell| Cell { floor, ..cell };
        let mut next = self.clone();
        match edit {
            Edit::Stroke(tool, ref path) => next.draw(tool, path),
            Edit::AddFloor(below) | Edit::CopyFloor(below) => {
                let raised = |cell: Cell| on(cell.floor + u32::from(cell.floor > below))(cell);
                let is_blank =
                    |cell: Cell| matches!(edit, Edit::AddFloor(_)) && cell.floor.checked_sub(1) == Some(below);
                let is_open =
                    |cell: Cell| !is_blank(cell) && self.is_open(on(cell.floor - u32::from(cell.floor > below))(cell));
                next = self.reshaped([floors + 1, rows, cols], raised, is_open)?;
            }
            Edit::RemoveFloor(floor) => {
                let lowered = |cell: Cell| on(cell.floor - u32::from(cell.floor > floor))(cell);
                let is_open = |cell: Cell| self.is_open(on(cell.floor + u32::from(cell.floor >= floor))(cell));
                next = self.reshaped([floors - 1, rows, cols], lowered, is_open)?;
            }
            Edit::Resize(sides) => next = self.reshaped(sides, |cell| cell, |cell| self.is_open(cell))?,
            // Open floors would all be joined everywhere, so only the first is open.
            Edit::Blank(sides) => next = Self::corner_to_corner(room_for_two(sides)?, |cell| cell.floor == 0),
        }
        Ok(next)
    }

    /// A stroke that begins on the start or the exit carries it, and digs no tunnel on the way.
    /// Any other passes under them.
    fn draw(&mut self, tool: Tool, path: &[Cell]) {
        let Self { size, start, exit, .. } = *self;
        let is_free = |cell: &Cell| size.contains(*cell) && *cell != start && *cell != exit;
        let Some(&first) = path.first() else { return };
        let tool = if first == start {
            Tool::Start
        } else if first == exit {
            Tool::Exit
        } else {
            tool
        };
        if let Tool::Start | Tool::Exit = tool {
            let (end, other) = if tool == Tool::Start { (&mut self.start, exit) } else { (&mut self.exit, start) };
            let Some(&to) = path.iter().rfind(|&&cell| size.contains(cell) && cell != other) else { return };
            *end = to;
            return self.set_open(to, true);
        }
        let open = if tool == Tool::Flip { !self.is_open(first) } else { tool == Tool::Open };
        for (&from, &to) in [first].iter().chain(path).zip(path).filter(|(_, to)| size.contains(**to)) {
            let from = if size.contains(from) { from } else { to };
            line(from, to).filter(is_free).for_each(|cell| self.set_open(cell, open));
        }
    }

    /// A start or an exit that would fall outside moves to the nearest cell.
    fn reshaped(
        &self,
        sides: [u32; 3],
        moved: impl Fn(Cell) -> Cell,
        is_open: impl Fn(Cell) -> bool,
    ) -> Result<Self, String> {
        let size = room_for_two(sides)?;
        let last = size.last_cell();
        let inside = |cell: Cell| Cell {
            floor: cell.floor.min(last.floor),
            row: cell.row.min(last.row),
            col: cell.col.min(last.col),
        };
        let (start, exit) = (inside(moved(self.start)), inside(moved(self.exit)));
        let exit = [exit, last, [0; 3].into()].into_iter().find(|&cell| cell != start).unwrap_or(last);
        Ok(Self::build(size, start, exit, is_open))
    }
}

fn room_for_two([floors, rows, cols]: [u32; 3]) -> Result<Size, String> {
    let size = Size::new(floors, rows, cols).map_err(|limit| limit.to_string())?;
    (size.cell_count() > 1).then_some(size).ok_or_else(|| TOO_SMALL.into())
}

/// A line with no diagonal steps, so that a fast stroke leaves a corridor that can be walked.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let from = if from.floor == to.floor { from } else { to };
    let (rows, cols) = (u64::from(from.row.abs_diff(to.row)), u64::from(from.col.abs_diff(to.col)));
    let nearer = |at: u32, goal: u32| if at < goal { at + 1 } else { at - 1 };
    std::iter::successors(Some(from), move |&cell| {
        let (down, across) = (u64::from(cell.row.abs_diff(from.row)), u64::from(cell.col.abs_diff(from.col)));
        (cell != to).then(|| {
            if (2 * across + 1) * rows < (2 * down + 1) * cols {
                Cell { col: nearer(cell.col, to.col), ..cell }
            } else {
                Cell { row: nearer(cell.row, to.row), ..cell }
            }
        })
    })
}
