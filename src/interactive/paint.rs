//! Cell states as pixels, and as details for cells that are drawn large.
//! `www/draw/cell-codes.js` mirrors the numbers here.

use super::moment::Moment;
use super::timeline::{ROCK_PLACE, Timeline};
use crate::grid::{Cell, Direction, Index, Size};

/// Positions in the palette. The shades of done cells follow the fixed inks.
pub(crate) mod ink {
    pub const ROCK: u8 = 0;
    pub const OPEN: u8 = 1;
    pub const QUEUED: u8 = 2;
    pub const QUEUED_NEXT: u8 = 3;
    pub const ROUTE: u8 = 4;
    pub const ON_A_ROUTE: u8 = 5;
    pub const ROCK_OVER_OPEN: u8 = 6;
    pub const OPEN_OVER_OPEN: u8 = 7;
    pub const FIRST_SHADE: u8 = 8;
    pub const SHADES: u8 = 24;
}

/// The first word of a detail: the ink in the low byte, then these.
pub(crate) mod detail {
    pub const FRESH: u32 = 1 << 8;
    pub const JOINED_BELOW: u32 = 1 << 9;
    pub const JOINED_ABOVE: u32 = 1 << 10;
    /// Three bits: 1 + the direction of the cell that queued it, or 0.
    pub const PARENT_SHIFT: u32 = 11;
}

pub(crate) fn shade(minute: u32, last_minute: u32) -> u8 {
    ink::FIRST_SHADE + (minute.min(last_minute) * u32::from(ink::SHADES - 1) / last_minute.max(1)) as u8
}

/// Anything that gives each cell a state.
pub(crate) trait Picture {
    fn ink(&self, index: Index) -> u8;

    /// The ink with its flags, and the minute.
    fn detail(&self, index: Index) -> [u32; 2] {
        [self.ink(index).into(), 0]
    }
}

/// The visible part of one floor, and where it goes in the image. Sides are in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub first: Cell,
    pub height: u32,
    pub width: u32,
    pub x: u32,
    pub y: u32,
}

/// One image that holds every visible floor, at one pixel for each `stride` × `stride` cells.
pub(crate) struct Atlas<'a> {
    pub size: Size,
    pub stride: u32,
    pub width: u32,
    /// In the order of their floors, at most one to a floor.
    pub tiles: Vec<Tile>,
    pub palette: &'a [[u8; 4]],
    pub pixels: Vec<[u8; 4]>,
}

impl Atlas<'_> {
    /// The cost follows the pixels, not the cells.
    pub fn fill(&mut self, picture: &impl Picture) {
        for tile in &self.tiles {
            for y in 0..tile.height {
                let mut index = self.size.index(Cell { row: tile.first.row + y * self.stride, ..tile.first });
                for pixel in &mut self.pixels[((tile.y + y) * self.width + tile.x) as usize..][..tile.width as usize] {
                    *pixel = self.palette[usize::from(picture.ink(index))];
                    index += self.stride;
                }
            }
        }
    }

    /// Paints one cell's pixel, so that sampling cannot miss it.
    pub fn dot(&mut self, cell: Cell, ink: u8) {
        let Ok(nth) = self.tiles.binary_search_by_key(&cell.floor, |tile| tile.first.floor) else { return };
        let tile = self.tiles[nth];
        let (y, x) =
            (cell.row.wrapping_sub(tile.first.row) / self.stride, cell.col.wrapping_sub(tile.first.col) / self.stride);
        if y < tile.height && x < tile.width {
            self.pixels[((tile.y + y) * self.width + tile.x + x) as usize] = self.palette[usize::from(ink)];
        }
    }
}

/// Two words for each cell of a tile whose stride is 1, row by row.
pub(crate) fn details(picture: &dyn Picture, size: Size, tile: Tile) -> Vec<[u32; 2]> {
    let row = |y| (0..tile.width).map(move |x| size.index(tile.first) + y * size.row_stride() + x);
    (0..tile.height).flat_map(row).map(|index| picture.detail(index)).collect()
}

/// A shade for each place in the queue, so that painting needs no search for the minute.
/// Long searches share one entry among many places.
pub(crate) struct Shades {
    shift: u32,
    inks: Vec<u8>,
}

impl Shades {
    pub fn new(timeline: &Timeline) -> Self {
        let steps = timeline.step_count();
        let shift = (steps >> 12).checked_ilog2().unwrap_or(0);
        let ink = |entry: usize| shade(timeline.minute_at(entry << shift), timeline.search.minute);
        Self { shift, inks: (0..=steps >> shift).map(ink).collect() }
    }
}

/// A moment of the search.
pub(crate) struct Frame<'a> {
    pub moment: Moment<'a>,
    pub shades: &'a Shades,
}

impl Picture for Frame<'_> {
    #[inline(always)]
    fn ink(&self, index: Index) -> u8 {
        let Moment { timeline, front, next_minute, back, .. } = self.moment;
        let place = timeline.places[index as usize] as usize;
        // Rock is scattered, so choosing by arithmetic beats a branch for each pixel.
        let done = self.shades.inks[place.min(front) >> self.shades.shift];
        let queued = if place < next_minute { ink::QUEUED } else { ink::QUEUED_NEXT };
        let unreached = ink::OPEN - u8::from(place == ROCK_PLACE as usize);
        let reached = std::hint::select_unpredictable(place < front, done, queued);
        std::hint::select_unpredictable(place < back, reached, unreached)
    }

    fn detail(&self, index: Index) -> [u32; 2] {
        let Moment { timeline, fresh, back, .. } = self.moment;
        let (search, place) = (&timeline.search, timeline.place(index) as usize);
        let mut word = u32::from(self.ink(index));
        if place >= back {
            return [word, 0];
        }
        let parent = search.arrival(index).map(Direction::opposite);
        for (direction, flag) in [(Direction::Down, detail::JOINED_BELOW), (Direction::Up, detail::JOINED_ABOVE)] {
            let next = search.size.neighbour(index, direction);
            let is_child = search.arrival(next) == Some(direction) && (timeline.place(next) as usize) < back;
            word |= if is_child || parent == Some(direction) { flag } else { 0 };
        }
        word |= if place >= fresh { detail::FRESH } else { 0 };
        [word | parent.map_or(0, |way| way as u32 + 1) << detail::PARENT_SHIFT, timeline.minute_at(place)]
    }
}

/// The dungeon with no search on it. With `ghost`, the floor below shows through.
pub(crate) struct Plan<'a> {
    pub timeline: &'a Timeline,
    pub ghost: bool,
}

impl Picture for Plan<'_> {
    fn ink(&self, index: Index) -> u8 {
        let is_open = |index| self.timeline.place(index) != ROCK_PLACE;
        let over_open = self.ghost && is_open(self.timeline.search.size.neighbour(index, Direction::Down));
        [[ink::ROCK, ink::ROCK_OVER_OPEN], [ink::OPEN, ink::OPEN_OVER_OPEN]][usize::from(is_open(index))]
            [usize::from(over_open)]
    }
}
