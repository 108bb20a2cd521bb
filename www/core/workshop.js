// What only the page's wasm has. The element never imports this file.
// A dungeon is passed around as its text in the judge's format, so there is no handle to free or to outlive.

import { generate as generateInWasm, limits as limitsInWasm, Reader, textOf } from "#wasm-glue";
import { outlineOf } from "./cells.js";
import { ParseError, readCases } from "./read.js";
import { STEPS_PER_CALL } from "./trace.js";

export { textOf };

/** @import { Cell, Size } from "./cells.js" */
/** @import { Dungeon } from "./read.js" */

/** @type {() => { side: number, input: number, countedCells: number, countBits: number }} */
export const limits = limitsInWasm;

/** @type {<T>(dungeon: Dungeon, use: (dungeon: Dungeon) => T) => T} */
function useOnce(dungeon, use) {
  try {
    return use(dungeon);
  } finally {
    dungeon.free();
  }
}

/** @type {<T>(text: string, use: (dungeon: Dungeon) => T) => T} */
function withDungeon(text, use) {
  const found = [...readCases(text)].find((item) => typeof item !== "number");
  if (!found || found instanceof ParseError) throw found;
  return useOnce(found, use);
}

/** It frees the dungeon. @param {Dungeon} dungeon */
const intoText = (dungeon) => useOnce(dungeon, () => dungeon.text());

/** `src/interactive/edit.rs` lists the edits. @type {(text: string, edit: string, numbers: number[]) => string} */
export const edited = (text, edit, numbers) =>
  intoText(withDungeon(text, (dungeon) => dungeon.edited(edit, Uint32Array.from(numbers))));

/** @type {(recipe: { size: Size, style: string, seed: bigint, trapped: boolean }) => string} */
export const generate = ({ size, style, seed, trapped }) => intoText(generateInWasm(...size, style, seed, trapped));

/** @param {string} text */
export const shareCode = (text) => withDungeon(text, (dungeon) => dungeon.code());

/** @type {typeof import("./reader.js") | undefined} */
let whole;
/** @type {Promise<unknown> | undefined} */
let starting;

/** The whole reader. A failure to fetch it is not remembered. */
export async function loadReader() {
  const reader = await import("./reader.js");
  starting ??= reader.start();
  await starting;
  whole = reader;
  return reader;
}

/** The whole input, with a dungeon in place of one of its cases. Await `loadReader` first. @type {(dungeon: string, input: string, nth: number) => string} */
export const spliced = (dungeon, input, nth) =>
  /** @type {NonNullable<typeof whole>} */ (whole).spliced(dungeon, input, nth);

/**
 * @typedef {object} Case
 * @property {number[]} span Its first and last byte.
 * @property {Uint32Array} runs `src/parse/locations.rs` explains them.
 * @property {ParseError} [error]
 * @property {string} [dungeon]
 * @property {Size} [size]
 * @property {Cell} [start]
 * @property {Cell} [exit]
 * @property {{ size: Size, symbols: { name: string, count: number, role: "rock" | "open" | "start" | "exit" | null }[], cells: Uint8Array }} [grid]
 *   As it is written, unless that is the judge's exact format or has no shape.
 */

/** Like `readCases`, with each case's place in the text. @type {(text: string, more: Parameters<typeof readCases>[1]) => Generator<Case | number>} */
export function* locatedCases(text, more) {
  /** @type {Reader & Partial<import("#reader-glue").Reader>} */
  const reader = /** @type {Reader} */ (new (whole?.Reader ?? Reader)(text.length));
  for (const found of readCases(text, more, reader)) {
    if (typeof found === "number") yield found;
    else {
      const read = found instanceof ParseError ? { error: found } : { ...outlineOf(found), dungeon: intoText(found) };
      const numbers = reader.locate("size" in read ? read.size[2] : undefined);
      yield { ...read, span: [numbers[0], numbers[1]], runs: numbers.subarray(2), grid: reader.grid?.() };
    }
  }
}

/** Yields between pieces of the work, and returns the minutes. @param {string} text */
export function* solving(text) {
  const steps = withDungeon(text, (dungeon) => dungeon.search());
  try {
    while (!steps.skip(STEPS_PER_CALL)) yield;
    return steps.minutes() ?? null;
  } finally {
    steps.free();
  }
}
