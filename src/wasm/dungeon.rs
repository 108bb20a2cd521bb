//! Reading, solving and stepping.

use std::rc::Rc;

use js_sys::{Uint8Array, Uint16Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Fallible, cell_in, cell_list, make_room, make_room_to_search, record, reversed_cell_list};
use crate::{Cell, Look, MAX_INPUT, ParseError};

#[wasm_bindgen(js_name = judgeLine)]
pub fn judge_line(minutes: Option<u32>) -> String {
    crate::judge_line(minutes)
}

#[wasm_bindgen]
pub struct Reader(crate::Reader<'static>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &Uint8Array) -> Fallible<Reader> {
        let length = input.length() as usize;
        if length > MAX_INPUT {
            return Err(record(&ParseError::input_too_long()));
        }
        // The input, its decoded and cleaned copies, and the dungeons.
        make_room(&[length; 4])?;
        Ok(Self(crate::Reader::new(input.to_vec())))
    }

    /// Throws a damaged case's record.
    pub fn read(&mut self) -> Fallible<Option<Dungeon>> {
        self.0.next().transpose().map(|case| case.map(Dungeon::from)).map_err(|error| record(&error))
    }

    pub fn notes(&mut self) -> JsValue {
        record(&self.0.take_notes())
    }
}

#[wasm_bindgen]
pub struct Dungeon(pub(super) Rc<crate::Dungeon>);

impl From<crate::Dungeon> for Dungeon {
    fn from(dungeon: crate::Dungeon) -> Self {
        Self(Rc::new(dungeon))
    }
}

#[wasm_bindgen]
impl Dungeon {
    /// Another handle on the same dungeon, to be freed on its own.
    pub fn share(&self) -> Dungeon {
        Self(self.0.clone())
    }

    /// The sides, the start and the exit.
    pub fn outline(&self) -> Uint16Array {
        cell_list([self.0.size.sides().into(), self.0.start, self.0.exit].into_iter())
    }

    pub fn route(&self) -> Fallible<Uint16Array> {
        make_room_to_search(self.0.size, 0)?;
        Ok(reversed_cell_list(self.0.search().finished().route_backwards()))
    }

    pub fn search(&self) -> Fallible<Steps> {
        make_room_to_search(self.0.size, 0)?;
        Ok(Steps(self.0.search()))
    }

    pub fn moves(&self, from: &[u32]) -> Fallible<JsValue> {
        Ok(record(&self.0.moves(cell_in(self.0.size, from)?)))
    }

    pub fn walk(&self, from: &[u32], to: &[u32]) -> Fallible<Uint16Array> {
        Ok(cell_list(self.0.walk(cell_in(self.0.size, from)?, cell_in(self.0.size, to)?).into_iter()))
    }

    pub fn hint(&self, from: &[u32]) -> Fallible<JsValue> {
        make_room_to_search(self.0.size, 0)?;
        Ok(record(&self.0.hint(cell_in(self.0.size, from)?)))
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
