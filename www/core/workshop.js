// What only the page's wasm has. The element never imports this file.
// A dungeon is passed around as its text in the judge's format, so there is no handle to free or to outlive.

import { generate as generateInWasm, limits as limitsInWasm, Reader, readOn, textOf } from "#wasm-glue";
import { outlineOf } from "./cells.js";
import { ParseError, readCases, toBytes } from "./read.js";
import { STEPS_PER_CALL } from "./trace.js";

export { readOn, textOf };

/** @import { Size } from "./cells.js" */
/** @import { Dungeon, Source } from "./read.js" */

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
  const [found] = readCases(text);
  if (found instanceof ParseError) throw found;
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

/** The whole input, with a dungeon in place of one of its cases. @type {(text: string, input: Source, nth: number) => string} */
export const spliced = (text, input, nth) => withDungeon(text, (dungeon) => dungeon.spliceInto(toBytes(input), nth));

/**
 * `start` and `end` are in bytes, and `src/parse/locations.rs` explains the runs.
 * @typedef {{ start: number, end: number, runs: Uint32Array, size?: Size, dungeon?: string, error?: ParseError }} Case
 */

/** Each case with its place in the text. @type {(text: string, notes: import("./read.js").Note[]) => Generator<Case>} */
export function* locatedCases(text, notes) {
  const reader = new Reader(toBytes(text));
  for (const found of readCases(text, notes, reader)) {
    const size = found instanceof ParseError ? undefined : outlineOf(found).size;
    const numbers = reader.locate(size?.[2]);
    const place = { start: numbers[0], end: numbers[1], runs: numbers.subarray(2), size };
    yield found instanceof ParseError ? { ...place, error: found } : { ...place, dungeon: intoText(found) };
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
