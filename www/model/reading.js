// What one text holds: its cases, notes and answers, and where in it each case and each cell is written.
// Offsets here count as JS strings do. Rust's count bytes.

import { TOO_HARD } from "../core/read.js";
import { loadReader, locatedCases, solving } from "../core/workshop.js";

/** @import { Cell } from "../core/cells.js" */

/** Reading gives up after this many damaged cases. */
const MOST_ERRORS = 1000;
const RUN_FIELDS = 4;
const encoder = new TextEncoder();

export class Reading {
  /** @type {import("../core/workshop.js").Case[]} */
  cases = [];
  /** @type {import("../core/read.js").Note[]} */
  notes = [];
  /** What `judgeLine` takes for each case, as it becomes known. @type {([number | null, number?] | undefined)[]} */
  answers = [];
  isDone = false;

  /** @type {boolean | undefined} */
  #isAscii;

  /**
   * @param {string} text
   * @param {import("../core/read.js").ParseOptions} [options]
   */
  constructor(text, options) {
    this.text = text;
    this.options = options;
  }

  /** Yields its progress or, once, a task to wait for. */
  *read() {
    try {
      yield* this.#readAll();
    } catch (error) {
      if (error !== TOO_HARD) throw error;
      yield loadReader;
      yield* this.#readAll();
    }
  }

  *#readAll() {
    this.cases = [];
    let errors = 0;
    for (const found of /\S/.test(this.text) ? locatedCases(this.text, this) : []) {
      if (typeof found === "object") this.cases.push(found);
      if (typeof found === "object" && found.error && ++errors === MOST_ERRORS) break;
      yield typeof found === "number" ? found : undefined;
    }
    this.isDone = true;
  }

  /** @param {number} count Of cases. */
  *solve(count) {
    for (const { dungeon, goal = "exit" } of this.cases.slice(0, count)) {
      this.answers.push(dungeon ? yield* solving(dungeon, goal) : undefined);
      yield;
    }
  }

  get errors() {
    return this.cases.flatMap(({ error }) => error ?? []);
  }

  /** All that the clean text needs to be told. */
  get cleanOptions() {
    return optionsFor(this.options?.goal ?? this.cases[0]?.goal);
  }

  /** Every case in the judge's format, unless that would lose a damaged case, a goal, or rows that were not read. */
  get cleanText() {
    const isWhole =
      !this.errors.length &&
      this.cases.every(({ goal }) => goal === this.cases[0].goal) &&
      !this.notes.some(({ code }) => code === "skipped" || code === "unread");
    return isWhole && this.cases.length ? asInput(this.cases.map(({ dungeon }) => dungeon).join("")) : null;
  }

  /** Then bytes and offsets are the same, which spares a long text a pass for each. */
  get #isPlain() {
    this.#isAscii ??= !/[\u0080-\uffff]/.test(this.text);
    return this.#isAscii;
  }

  /** @param {number} bytes */
  #offsetAt = (bytes) => (this.#isPlain ? bytes : encoder.encodeInto(this.text, new Uint8Array(bytes)).read);
  /** @param {number} offset */
  #bytesAt = (offset) => (this.#isPlain ? offset : encoder.encode(this.text.slice(0, offset)).length);

  /** @param {{ line: number, column: number }} place From 1, in characters. */
  offsetOf({ line, column }) {
    let offset = 0;
    while (--line > 0) offset = this.text.indexOf("\n", offset) + 1;
    while (--column > 0) offset += (this.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return offset;
  }

  /** Its error if it has one, or else its beginning. @param {number} nth */
  offsetOfCase(nth) {
    const { error, span = [0] } = this.cases[nth] ?? {};
    return error ? this.offsetOf(error) : this.#offsetAt(span[0]);
  }

  /** The case that an offset is in or after, and whether it is strictly inside. @param {number} offset */
  caseAt(offset) {
    const at = this.#bytesAt(offset);
    const nth = Math.max(
      0,
      this.cases.findLastIndex(({ span }) => span[0] <= at),
    );
    return { nth, isInside: at > this.cases[nth]?.span[0] && at < this.cases[nth].span[1] };
  }

  /** Null if it is not written, as in a share code. @type {(nth: number, cell: Cell) => number | null} */
  offsetOfCell(nth, [floor, row, col]) {
    const [, rows, cols] = this.cases[nth]?.size ?? [0, 0, 0];
    const wanted = (floor * rows + row) * cols + col;
    for (const [first, offset, stride, count] of this.#runs(nth))
      if (wanted >= first && wanted < first + count) return this.#offsetAt(offset + (wanted - first) * stride);
    return null;
  }

  /** The cell after a caret or, at the end of a row, before it. @type {(nth: number, caret: number) => Cell | null} */
  cellAt(nth, caret) {
    const [[, rows, cols], at] = [this.cases[nth]?.size ?? [0, 0, 0], this.#bytesAt(caret)];
    let found = -1;
    for (const [first, offset, stride, count] of this.#runs(nth))
      if (at >= offset && at <= offset + count * stride)
        found = first + Math.min(Math.floor((at - offset) / stride), count - 1);
    return found < 0 ? null : [Math.floor(found / cols / rows), Math.floor(found / cols) % rows, found % cols];
  }

  /** @param {number} nth */
  *#runs(nth) {
    const runs = this.cases[nth]?.runs ?? [];
    for (let at = 0; at < runs.length; at += RUN_FIELDS) yield runs.slice(at, at + RUN_FIELDS);
  }
}

/** Cases in the judge's format, as a whole input that any solution can read. @param {string} cases */
export const asInput = (cases) => `${cases.trimEnd()}\n\n0 0 0\n`;

/** All that the reader needs to be told about a text in the judge's format. @param {import("../core/cells.js").Goal} [goal] */
export const optionsFor = (goal = "exit") => (goal === "exit" ? undefined : { goal });
