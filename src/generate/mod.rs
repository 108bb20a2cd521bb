//! Seeded dungeons. Only `u32` and `u64` are drawn, so that a seed means the same in wasm.

mod carver;
mod caves;
mod maze;
mod puzzle;

use std::{error::Error, fmt, str::FromStr};

use fastrand::Rng;

use crate::dungeon::{Dungeon, ROCK, TOO_SMALL};
use crate::grid::Size;
use crate::wording::messages;

/// The look of a generated dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Corridors with one route, and a few ways between floors.
    Maze,
    /// Rounded chambers.
    Caves,
    /// 30% rock, at random.
    Scatter,
    /// One shortest route that takes a detour, longer ways round, and wrong turns.
    Puzzle,
}

impl FromStr for Style {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        match name {
            "maze" => Ok(Self::Maze),
            "caves" => Ok(Self::Caves),
            "scatter" => Ok(Self::Scatter),
            "puzzle" => Ok(Self::Puzzle),
            _ => Err(GenerateError("the styles are puzzle, maze, caves and scatter")),
        }
    }
}

/// A request that cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenerateError(&'static str);

impl fmt::Display for GenerateError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

impl Error for GenerateError {}

messages! {
    /// A note on a generated dungeon.
    Shortfall {
        Best "best-puzzle" { lacks: Vec<puzzle::Lack> } => "This is the best puzzle that was found at this size. Where it falls short: {lacks}.",
    }
}

/// The first of the highest merit.
fn best_of<Merit: Ord, Made>(tries: usize, mut attempt: impl FnMut() -> (Merit, Made)) -> (Merit, Made) {
    (1..tries).fold(attempt(), |best, _| Some(attempt()).filter(|other| other.0 > best.0).unwrap_or(best))
}

impl Dungeon {
    /// A dungeon that can be escaped. A seed's dungeon may change between releases.
    pub fn generate(size: Size, style: Style, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self::generate_noted(size, style, seed, false)?.0)
    }

    /// For the command and the page, with a note if a puzzle falls short.
    #[doc(hidden)]
    pub fn generate_noted(
        size: Size,
        style: Style,
        seed: u64,
        trapped: bool,
    ) -> Result<(Self, Option<Shortfall>), GenerateError> {
        if trapped {
            return Ok((Self::generate_trapped(size, style, seed)?, None));
        }
        if size.cell_count() < 2 {
            return Err(GenerateError(TOO_SMALL));
        }
        let mut rng = Rng::with_seed(seed);
        let mut dungeon = match style {
            Style::Maze => return Ok((maze::carve(size, &mut rng), None)),
            Style::Puzzle => {
                let (dungeon, lacks) = puzzle::design(size, &mut rng);
                return Ok((dungeon, (!lacks.is_empty()).then_some(Shortfall::Best { lacks })));
            }
            Style::Caves => caves::erode(size, &mut rng),
            Style::Scatter => Self::corner_to_corner(size, |_| rng.u32(..100) >= 30),
        };
        for rock in dungeon.rocks_to_dig() {
            dungeon.set_open(rock, true);
        }
        Ok((dungeon, None))
    }

    /// Like [`generate`](Self::generate), with the exit sealed off.
    pub fn generate_trapped(size: Size, style: Style, seed: u64) -> Result<Self, GenerateError> {
        if size.cell_count() < 3 {
            return Err(GenerateError("a trapped dungeon needs at least 3 cells: the start, a rock and the exit"));
        }
        let mut dungeon = Self::generate(size, style, seed)?;
        if dungeon.minutes() == Some(1) {
            dungeon = Self::corner_to_corner(size, |_| true);
        }
        dungeon.seal();
        Ok(dungeon)
    }

    /// Every route crosses every minute, so turning one minute's cells to rock cuts them all.
    /// A thin, late minute leaves the search most to do.
    fn seal(&mut self) {
        let minutes = self.minutes().unwrap_or(0) as usize;
        let mut cells_at = vec![0_u32; minutes + 1];
        self.search().for_each(|step| cells_at[step.minute as usize] += 1);
        let late = (minutes / 2).max(1)..(minutes * 9 / 10).max(2);
        let wall = late.rev().min_by_key(|&minute| cells_at[minute]);
        for step in self.search().filter(|step| Some(step.minute as usize) == wall) {
            self.map[self.size.index(step.cell) as usize] = ROCK;
        }
    }
}
