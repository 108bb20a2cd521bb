// The reader, one case at a time.

import { Reader } from "#wasm-glue";

/** @typedef {import("#wasm-glue").Dungeon} Dungeon A handle on wasm memory: its holder frees it. */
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
 * Yields each case, or its error. `notes` is filled when the loop ends.
 * @param {Source} source
 * @param {Note[]} [notes]
 * @param {Reader} [reader] It is freed when the loop ends.
 * @returns {Generator<Dungeon | ParseError, void>}
 */
export function* readCases(source, notes = [], reader = new Reader(toBytes(source))) {
  try {
    for (let found = reader.read(); found; found = reader.read()) yield found.message ? new ParseError(found) : found;
  } finally {
    notes.push(...reader.notes());
    reader.free();
  }
}
