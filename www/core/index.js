// The public JS API. `api.d.ts` documents it.

import { judgeLine } from "#wasm-glue";
import { cellsIn, minutesOf } from "./cells.js";
import { ParseError, readCases } from "./read.js";
import { init, isStarted } from "./wasm.js";

/** @import * as api from "./api.js" */

export { init, ParseError };

/** @implements {api.Dungeon} */
class Dungeon {
  /** @type {import("./read.js").Dungeon | null} */
  #handle;

  /** @param {import("./read.js").Dungeon} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  get #live() {
    if (!this.#handle) throw new Error("this dungeon has been freed");
    return this.#handle;
  }

  solve() {
    const list = this.#live.route();
    const minutes = minutesOf(list);
    /** @type {api.Cell[] | undefined} */
    let route;
    return {
      minutes,
      // A long maze's route is millions of small arrays, which many callers never read.
      get route() {
        route ??= cellsIn(list);
        return route;
      },
      message: judgeLine(minutes),
    };
  }

  /** @returns {Generator<api.Step>} */
  *search() {
    const steps = this.#live.search();
    try {
      for (let step = steps.take(); step; step = steps.take()) yield step;
    } finally {
      steps.free();
    }
  }

  free() {
    this.#handle?.free();
    this.#handle = null;
  }
}

/** @type {typeof api.parse} */
export function parse(input, options) {
  if (!isStarted()) throw new Error("await init() before parse()");
  if (typeof input !== "string" && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1)) {
    throw new TypeError("parse() takes a string or a Uint8Array");
  }
  /** @type {api.Note[]} */
  const notes = [];
  const dungeons = [];
  for (const found of readCases(input, { notes, options })) {
    if (typeof found === "number") continue;
    if (found instanceof ParseError) {
      for (const dungeon of dungeons) dungeon.free();
      throw found;
    }
    dungeons.push(new Dungeon(found));
  }
  return { dungeons, notes };
}
