//! Solving and stepping, for the JS API and the page. The element calls none of it.

use js_sys::Uint16Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Fallible, dungeon::Dungeon, make_room_to_search, parsed, record, reversed_cell_list};
use crate::{Cell, Goal, Look};

#[wasm_bindgen]
impl Dungeon {
    pub fn search(&self, order: Option<String>) -> Fallible<Steps> {
        make_room_to_search(self.0.size, &[])?;
        Ok(Steps(self.0.search_in(parsed(order)?), self.0.goal()))
    }
}

#[wasm_bindgen]
pub struct Steps(crate::Search, Goal);

#[wasm_bindgen]
impl Steps {
    /// True when the search is over.
    pub fn skip(&mut self, steps: usize) -> bool {
        self.0.advance(steps)
    }

    pub fn route(&self) -> Uint16Array {
        reversed_cell_list(self.0.route_backwards())
    }

    #[wasm_bindgen(unchecked_return_type = "[number | null, { reached: number, unreached: number } | null]")]
    pub fn outcome(&self) -> JsValue {
        record(&self.0.outcome(self.1))
    }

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
