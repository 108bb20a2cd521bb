// The reader, one case at a time.

import { Reader } from "wasm-glue";

/** @typedef {import("wasm-glue").Dungeon} Dungeon A handle on wasm memory: its holder frees it. */
/** @typedef {import("./api.js").Note} Note */
/** @typedef {string | Uint8Array} Source */

export class ParseError extends Error {
  name = "ParseError";

  /** @param {Note & { case: number }} place */
  constructor(place) {
    super(place.message);
    this.case = place.case;
    this.line = place.line;
    this.column = place.column;
  }
}

/** @param {Source} source */
export const toBytes = (source) => (typeof source === "string" ? new TextEncoder().encode(source) : source);

/**
 * Rust throws a plain record for damaged input, and an `Error` for anything else.
 * @param {unknown} thrown
 */
function asDamage(thrown) {
  if (thrown instanceof Error) throw thrown;
  return new ParseError(/** @type {Note & { case: number }} */ (thrown));
}

/**
 * Yields each case, or its error. `notes` is filled when the loop ends.
 * @param {Source} source
 * @param {Note[]} [notes]
 * @returns {Generator<Dungeon | ParseError, void>}
 */
export function* readCases(source, notes = []) {
  /** @type {Reader | undefined} */
  let reader;
  try {
    for (;;) {
      let found;
      try {
        reader ??= new Reader(toBytes(source));
        found = reader.read();
      } catch (thrown) {
        found = asDamage(thrown);
      }
      if (found) yield found;
      if (!found || !reader) return;
    }
  } finally {
    notes.push(...(reader?.notes() ?? []));
    reader?.free();
  }
}
