//! Solving and stepping, for the JS API and the page. The element calls none of it.

use js_sys::Uint16Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Fallible, dungeon::Dungeon, make_room_to_search, record, reversed_cell_list};
use crate::{Cell, Look};

#[wasm_bindgen]
impl Dungeon {
    pub fn route(&self) -> Fallible<Uint16Array> {
        make_room_to_search(self.0.size, &[])?;
        Ok(reversed_cell_list(self.0.search().finished().route_backwards()))
    }

    pub fn search(&self) -> Fallible<Steps> {
        make_room_to_search(self.0.size, &[])?;
        Ok(Steps(self.0.search()))
    }
}

#[wasm_bindgen]
pub struct Steps(pub(super) crate::Search);

#[wasm_bindgen]
impl Steps {
    /// One step, or `null` when the search is over.
    pub fn take(&mut self) -> JsValue {
        #[derive(Serialize)]
        struct Record {
            cell: Cell,
            minute: u32,
            looks: Vec<Look>,
        }
        record(&self.0.next().map(|step| Record {
            cell: step.cell,
            minute: step.minute,
            looks: step.looks().collect(),
        }))
    }
}
