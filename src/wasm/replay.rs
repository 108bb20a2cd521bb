//! A recorded search: its moments, and their pictures.

use js_sys::{Uint8ClampedArray, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::{
    Fallible, cell_in, cell_list, dungeon::Dungeon, make_room, make_room_to_search, record, reversed_cell_list,
};
use crate::grid::{Cell, Index, Size};
use crate::interactive::paint::{Atlas, Frame, Picture, Plan, Shades, Tile, details, ink};
use crate::interactive::timeline::Timeline;

/// What lies under the marks.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Search,
    Plan,
    PlanOverGhost,
}

#[wasm_bindgen]
pub struct Replay {
    pub(super) timeline: Timeline,
    shades: Option<Shades>,
    /// Cells to paint as lying on a shortest route, once the search is over.
    pub(super) tinted: Vec<Index>,
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(dungeon: &Dungeon) -> Fallible<Replay> {
        make_room_to_search(dungeon.0.size, 1)?;
        Ok(Self { timeline: Timeline::new(&dungeon.0), shades: None, tinted: Vec::new() })
    }

    /// Call until it returns true, before anything else.
    pub fn record(&mut self, steps: usize) -> bool {
        self.shades = self.timeline.record(steps).then(|| Shades::new(&self.timeline));
        self.shades.is_some()
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.timeline.step_count()
    }

    pub fn route(&self) -> Uint16Array {
        reversed_cell_list(self.timeline.search.route_backwards())
    }

    pub fn summary(&self, step: usize, look: usize) -> JsValue {
        record(&self.timeline.moment(step, look).summary())
    }

    pub fn describe(&self, step: usize, look: usize, cell: &[u32]) -> Fallible<JsValue> {
        Ok(record(&self.timeline.moment(step, look).describe(self.size().index(cell_in(self.size(), cell)?))))
    }

    pub fn queue(&self, step: usize, look: usize, skip: usize, count: usize) -> Uint16Array {
        cell_list(
            self.timeline
                .moment(step, look)
                .queue()
                .iter()
                .skip(skip)
                .take(count)
                .map(|&index| self.size().cell(index)),
        )
    }

    /// How many cells have joined the queue after a step.
    pub fn joined(&self, step: usize) -> usize {
        self.timeline.joined(step)
    }

    /// The last `most` cells of the way to a cell.
    #[wasm_bindgen(js_name = wayTo)]
    pub fn way_to(&self, cell: &[u32], most: usize) -> Fallible<Uint16Array> {
        Ok(reversed_cell_list(self.timeline.search.way_back(Some(cell_in(self.size(), cell)?)).take(most)))
    }

    #[wasm_bindgen(js_name = minuteBoundary)]
    pub fn minute_boundary(&self, step: usize, forwards: bool) -> usize {
        self.timeline.minute_boundary(step, forwards)
    }

    #[wasm_bindgen(js_name = judgeTake)]
    pub fn judge_take(&self, step: usize, pick: &[u32]) -> Fallible<JsValue> {
        Ok(record(&self.timeline.judge_take(step, cell_in(self.size(), pick)?)))
    }

    #[wasm_bindgen(js_name = judgeJoin)]
    pub fn judge_join(&self, step: usize, pick: &[u32]) -> Fallible<JsValue> {
        Ok(record(&self.timeline.judge_join(step, cell_in(self.size(), pick)?)))
    }

    #[wasm_bindgen(js_name = judgeAllJoined)]
    pub fn judge_all_joined(&self, step: usize, picks: &[u32]) -> JsValue {
        let picks: Vec<Cell> = picks.as_chunks().0.iter().map(|&pick| pick.into()).collect();
        record(&self.timeline.judge_all_joined(step, &picks))
    }

    /// With `route`, the route is painted too: JS draws it unless it is too long for a canvas path.
    pub fn paint(
        &self,
        step: usize,
        look: usize,
        backdrop: Backdrop,
        route: bool,
        layout: &[u32],
        palette: &[u8],
    ) -> Fallible<ImageData> {
        let mut atlas = atlas(self.size(), layout, palette)?;
        let moment = self.timeline.moment(step, look);
        match self.shades.as_ref().filter(|_| backdrop == Backdrop::Search) {
            Some(shades) => atlas.fill(&Frame { moment, shades }),
            None => atlas.fill(&self.plan(backdrop)),
        }
        let queued = if atlas.stride > 1 && backdrop == Backdrop::Search { moment.queue() } else { &[] };
        let is_over = backdrop != Backdrop::Search || step >= self.step_count();
        for (cells, ink) in [(if is_over { &self.tinted[..] } else { &[] }, ink::ON_A_ROUTE), (queued, ink::QUEUED)] {
            cells.iter().for_each(|&index| atlas.dot(self.size().cell(index), ink));
        }
        if route {
            self.timeline.search.route_backwards().for_each(|cell| atlas.dot(cell, ink::ROUTE));
        }
        image(&atlas)
    }

    pub fn details(&self, step: usize, look: usize, backdrop: Backdrop, tile: &[u32]) -> Fallible<Uint32Array> {
        match self.shades.as_ref().filter(|_| backdrop == Backdrop::Search) {
            Some(shades) => detail_list(&Frame { moment: self.timeline.moment(step, look), shades }, self.size(), tile),
            None => detail_list(&self.plan(backdrop), self.size(), tile),
        }
    }
}

impl Replay {
    fn size(&self) -> Size {
        self.timeline.search.size
    }

    fn plan(&self, backdrop: Backdrop) -> Plan<'_> {
        Plan { timeline: &self.timeline, ghost: backdrop == Backdrop::PlanOverGhost }
    }
}

fn tile(&[floor, row, col, height, width, x, y]: &[u32; 7]) -> Tile {
    Tile { first: Cell { floor, row, col }, height, width, x, y }
}

/// `layout` is the stride, width and height, then seven numbers for each tile.
pub(super) fn atlas<'a>(size: Size, layout: &[u32], palette: &'a [u8]) -> Fallible<Atlas<'a>> {
    let (&[stride, width, height], tiles) = layout.split_first_chunk().ok_or(JsValue::NULL)?;
    let pixel_count = (width * height) as usize;
    make_room(&[4 * pixel_count])?;
    let tiles = tiles.as_chunks().0.iter().map(tile).collect();
    Ok(Atlas { size, stride, width, tiles, palette: palette.as_chunks().0, pixels: vec![[0; 4]; pixel_count] })
}

/// A copy: `new_with_u8_clamped_array` would keep a view of memory that is about to be freed.
pub(super) fn image(atlas: &Atlas) -> Fallible<ImageData> {
    ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(atlas.pixels.as_flattened()), atlas.width)
}

pub(super) fn detail_list(picture: &dyn Picture, size: Size, numbers: &[u32]) -> Fallible<Uint32Array> {
    Ok(details(picture, size, tile(numbers.first_chunk().ok_or(JsValue::NULL)?)).as_flattened().into())
}
