//! What only the page calls: writing, editing, generating, analysing and the rival searches.

use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Fallible, dungeon::Dungeon, make_room, make_room_to_search, record, refusal, trace::Trace};
use crate::interactive::{edit::Edit, text, trace};
use crate::rivals::{PUSH_CAP, Rival};
use crate::{Cell, Order, Size, limits::*};

#[wasm_bindgen]
pub fn limits() -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Record {
        side: u32,
        input: u32,
        counted_cells: u32,
        count_bits: u32,
    }
    let (input, counted_cells) = (MAX_INPUT as u32, MAX_COUNTED_CELLS as u32);
    record(&Record { side: MAX_SIDE, input, counted_cells, count_bits: MAX_COUNT_BITS as u32 })
}

#[wasm_bindgen(js_name = textOf)]
pub fn text_of(file: &Uint8Array) -> Fallible<Option<String>> {
    make_room(&[file.length() as usize; 2])?;
    Ok(text::text_of(&file.to_vec()))
}

#[wasm_bindgen(unchecked_return_type = "[dungeon: string, note: string | null]")]
pub fn generate(floors: u32, rows: u32, cols: u32, style: &str, seed: u64, trapped: bool) -> Fallible<JsValue> {
    let size = Size::new(floors, rows, cols).map_err(refusal)?;
    make_room_to_search(size, &[4 * size.slot_count(); 6])?;
    let (dungeon, note) =
        crate::Dungeon::generate_noted(size, style.parse().map_err(refusal)?, seed, trapped).map_err(refusal)?;
    Ok(record(&(dungeon.to_string(), note.map(|note| note.to_string()))))
}

#[wasm_bindgen]
impl Dungeon {
    pub fn code(&self) -> String {
        self.0.share_code()
    }

    pub fn edited(&self, edit: &str, numbers: &[u32]) -> Fallible<Dungeon> {
        make_room(&[self.0.size.slot_count(); 3])?;
        self.0.edited(Edit::named(edit, numbers).ok_or(JsValue::NULL)?).map(Self).map_err(refusal)
    }

    #[wasm_bindgen(js_name = endsUprooted, unchecked_return_type = "[start: boolean, exit: boolean]")]
    pub fn ends_uprooted(&self, edit: &str, numbers: &[u32]) -> Fallible<JsValue> {
        Ok(record(&self.0.ends_uprooted(&Edit::named(edit, numbers).ok_or(JsValue::NULL)?)))
    }
}

pub(super) fn rival(dungeon: crate::Dungeon, name: &str, order: Order) -> Fallible<trace::Trace> {
    let slots = dungeon.size.slot_count();
    make_room(&[slots, 4 * slots, 8 * slots, 160 * PUSH_CAP])?;
    Ok(trace::Trace::of_rival(dungeon, Rival::named(name).ok_or(JsValue::NULL)?, order))
}

#[wasm_bindgen]
impl Trace {
    /// A copy, for another trace.
    pub fn dungeon(&self) -> Fallible<Dungeon> {
        make_room(&[self.inner.dungeon.size.slot_count()])?;
        Ok(Dungeon(self.inner.dungeon.clone()))
    }

    /// It also readies the `everyRoute` layer.
    #[wasm_bindgen(unchecked_return_type = "{ routes: string | null, dig: Cell[] }")]
    pub fn analyse(&mut self) -> Fallible<JsValue> {
        #[derive(Serialize)]
        struct Record {
            routes: Option<String>,
            dig: Vec<Cell>,
        }
        let dungeon = &self.inner.dungeon;
        make_room_to_search(dungeon.size, &[4 * dungeon.size.slot_count(); 2])?;
        let analysis = dungeon.analyse();
        self.on_routes = analysis.on_routes;
        Ok(record(&Record { routes: analysis.routes, dig: analysis.dig }))
    }
}
