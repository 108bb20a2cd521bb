//! What only the page calls: writing, editing, generating, analysing and the wrong searches.

use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::dungeon::{Dungeon, Steps};
use super::replay::{Replay, atlas, detail_list, image};
use super::{Fallible, make_room, make_room_to_search, record, reversed_cell_list};
use crate::interactive::mistakes::{PUSH_CAP, Run};
use crate::interactive::{paint::ink, splice};
use crate::{Cell, Size};

fn refusal(reason: impl ToString) -> JsValue {
    JsError::new(&reason.to_string()).into()
}

/// A file's text, whatever its encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::parse::decode::decode(bytes).trim_start_matches('\u{feff}').into()
}

#[wasm_bindgen]
pub fn generate(floors: u32, rows: u32, cols: u32, style: &str, seed: u64, trapped: bool) -> Fallible<Dungeon> {
    let size = Size::new(floors, rows, cols).map_err(refusal)?;
    make_room_to_search(size, 3)?;
    let make = if trapped { crate::Dungeon::generate_trapped } else { crate::Dungeon::generate };
    make(size, style.parse().map_err(refusal)?, seed).map(Dungeon::from).map_err(refusal)
}

#[wasm_bindgen]
impl Dungeon {
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn code(&self) -> String {
        self.0.share_code()
    }

    pub fn edited(&self, edit: JsValue) -> Fallible<Dungeon> {
        make_room(&[self.0.size.slot_count(); 3])?;
        self.0.edited(serde_wasm_bindgen::from_value(edit)?).map(Self::from).map_err(refusal)
    }

    /// The input, with this dungeon in place of one of its cases.
    #[wasm_bindgen(js_name = spliceInto)]
    pub fn splice_into(&self, input: &[u8], nth: usize) -> Fallible<String> {
        make_room(&[input.len(); 6])?;
        Ok(splice::replace_case(input, nth, &self.0))
    }
}

#[wasm_bindgen]
impl Steps {
    /// True when the search is over.
    pub fn skip(&mut self, steps: usize) -> bool {
        self.0.advance(steps)
    }

    pub fn minutes(&self) -> Option<u32> {
        self.0.minutes()
    }
}

#[wasm_bindgen]
impl Replay {
    /// With `tint`, later pictures show the cells that lie on any shortest route.
    pub fn analyse(&mut self, dungeon: &Dungeon, tint: bool) -> Fallible<JsValue> {
        #[derive(Serialize)]
        struct Record {
            routes: Option<String>,
            dig: Vec<Cell>,
        }
        make_room_to_search(dungeon.0.size, 2)?;
        let analysis = dungeon.0.analyse();
        self.tinted = if tint { analysis.on_routes } else { Vec::new() };
        Ok(record(&Record { routes: analysis.routes, dig: analysis.dig }))
    }

    #[wasm_bindgen(js_name = clearTint)]
    pub fn clear_tint(&mut self) {
        self.tinted = Vec::new();
    }

    /// The longest that the queue has been, at each step.
    #[wasm_bindgen(js_name = longestQueues)]
    pub fn longest_queues(&self) -> Fallible<Uint32Array> {
        make_room(&[4 * self.timeline.step_count() + 4])?;
        Ok(self.timeline.longest_queues()[..].into())
    }
}

#[wasm_bindgen]
pub struct WrongRun(Run);

#[wasm_bindgen]
impl WrongRun {
    #[wasm_bindgen(constructor)]
    pub fn new(dungeon: &Dungeon, mistake: JsValue) -> Fallible<WrongRun> {
        make_room(&[10 * dungeon.0.size.slot_count(), 64 * PUSH_CAP])?;
        Ok(Self(Run::new(&dungeon.0, serde_wasm_bindgen::from_value(mistake)?)))
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.0.step_count()
    }

    pub fn capped(&self) -> bool {
        self.0.capped
    }

    pub fn route(&self) -> Uint16Array {
        reversed_cell_list(self.0.route_backwards())
    }

    pub fn tally(&self, step: usize) -> JsValue {
        record(&self.0.tally(step))
    }

    pub fn paint(&mut self, step: usize, route: bool, layout: &[u32], palette: &[u8]) -> Fallible<ImageData> {
        self.0.seek(step);
        let mut atlas = atlas(self.0.dungeon.size, layout, palette)?;
        atlas.fill(&self.0);
        if atlas.stride > 1 {
            self.0.waiting_cells().for_each(|cell| atlas.dot(cell, ink::QUEUED));
        }
        if route {
            self.0.route_backwards().for_each(|cell| atlas.dot(cell, ink::ROUTE));
        }
        image(&atlas)
    }

    pub fn details(&mut self, step: usize, tile: &[u32]) -> Fallible<Uint32Array> {
        self.0.seek(step);
        detail_list(&self.0, self.0.dungeon.size, tile)
    }
}
