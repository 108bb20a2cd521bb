//! Reading.

use js_sys::{Uint8Array, Uint16Array};
use wasm_bindgen::prelude::*;

use super::{Fallible, cell_list, make_room, record};
use crate::MAX_INPUT;

#[wasm_bindgen(js_name = judgeLine)]
pub fn judge_line(minutes: Option<u32>) -> String {
    crate::judge_line(minutes)
}

#[wasm_bindgen]
pub struct Reader(pub(super) crate::Reader<'static>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &Uint8Array) -> Fallible<Reader> {
        // One byte past the limit is enough for the reader to refuse it.
        let input = input.subarray(0, MAX_INPUT as u32 + 1);
        let length = input.length() as usize;
        // The input, its decoded and cleaned copies, and the dungeons.
        make_room(&[length; 4][..if length > MAX_INPUT { 1 } else { 4 }])?;
        Ok(Self(crate::Reader::new(input.to_vec())))
    }

    /// A `Dungeon`, a damaged case's record, or `undefined` at the end.
    pub fn read(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::UNDEFINED, |case| {
            case.map_or_else(|error| record(&error), |dungeon| Dungeon(dungeon).into())
        })
    }

    pub fn notes(&mut self) -> JsValue {
        record(&self.0.take_notes())
    }
}

#[wasm_bindgen]
pub struct Dungeon(pub(super) crate::Dungeon);

#[wasm_bindgen]
impl Dungeon {
    /// The sides, the start and the exit.
    pub fn outline(&self) -> Uint16Array {
        cell_list([self.0.size.sides().into(), self.0.start, self.0.exit].into_iter())
    }
}
