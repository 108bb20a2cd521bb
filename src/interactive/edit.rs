//! The editor's changes. Each gives a new valid dungeon, or says why it cannot.

use serde::Deserialize;

use crate::dungeon::{Dungeon, TOO_SMALL};
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    /// A stroke along `to`'s floor. It passes under the start and the exit.
    Paint {
        from: Cell,
        to: Cell,
        open: bool,
    },
    MoveStart(Cell),
    MoveExit(Cell),
    /// A floor of rock above this one.
    AddFloor(u32),
    CopyFloor(u32),
    RemoveFloor(u32),
    /// Keeps the top-left of the lowest floors. New cells are rock, so no shortcut appears.
    Resize([u32; 3]),
    Blank([u32; 3]),
}

impl Dungeon {
    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, String> {
        let [floors, rows, cols] = self.size.sides();
        let on = |floor: u32| move |cell: Cell| Cell { floor, ..cell };
        let mut next = self.clone();
        match edit {
            Edit::Paint { from, to, open } => {
                let cells =
                    line(from, to).filter(|&cell| self.size.contains(cell) && cell != self.start && cell != self.exit);
                cells.for_each(|cell| next.set_open(cell, open));
            }
            Edit::MoveStart(cell) | Edit::MoveExit(cell) => {
                if self.size.contains(cell) && cell != self.start && cell != self.exit {
                    *(if matches!(edit, Edit::MoveStart(_)) { &mut next.start } else { &mut next.exit }) = cell;
                    next.set_open(cell, true);
                }
            }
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
