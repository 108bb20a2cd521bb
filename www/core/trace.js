// A dungeon with one whole search of it, and the types of what Rust says about them.

import { Trace as Handle, judgeLine } from "#wasm-glue";
import { cellCount, cellIn, DIRECTIONS, minutesOf, outlineOf } from "./cells.js";

export { judgeLine };

/** @import { Cell, CellList, Direction } from "./cells.js" */

/** `step` cells are taken, and the last has made `look` looks. @typedef {{ step: number, look: number }} Moment */
/** @typedef {import("./api.js").Look & { cell: Cell | null }} PlacedLook */
/** @typedef {{ minute: number, queued: number, thisMinute: number, longest: number, cell: Cell | null, looks: PlacedLook[] }} Summary */
/** @typedef {{ state: "rock" | "open" | "queued" | "done", minute: number | null }} CellSummary */
/** @typedef {{ direction: Direction, cell: Cell }} Move */
/**
 * @typedef {"newest" | "notFront" | "notQueued" | "alreadyDone" | "rock" | "marked" | "diagonal" | "tooFar"
 *   | "missed" | "missedAbove" | "missedBelow"} Slip
 */
/** @typedef {{ searched: boolean, ghost: boolean, everyRoute: boolean }} Layers */
/** @typedef {ReturnType<Trace["details"]>[number]} Detail */

export const ALL_LOOKS = DIRECTIONS.length;
/** A few milliseconds of work. */
export const STEPS_PER_CALL = 50_000;
const DETAIL_FIELDS = 9;

/** `src/wasm/trace.rs` has the questions that it answers. */
export class Trace extends Handle {
  /** @type {CellList} */
  route = [];

  /**
   * @param {import("./read.js").Dungeon} dungeon It is used up.
   * @param {string} [mistake] Without one, the search is the right one.
   */
  constructor(dungeon, mistake) {
    const { size, start, exit } = outlineOf(dungeon);
    super(dungeon, mistake);
    this.size = size;
    this.start = start;
    this.exit = exit;
  }

  /** Runs the search, yielding its progress. Nothing may be asked until it is over. */
  *recording() {
    while (!this.record(STEPS_PER_CALL)) yield this.stepCount / cellCount(this.size);
    this.route = this.listRoute();
  }

  get minutes() {
    return minutesOf(this.route);
  }

  /**
   * The reached cells of some tiles. `src/interactive/paint/details.rs` explains the fields.
   * @param {Moment} at
   * @param {Uint32Array} tiles
   */
  details(at, tiles) {
    const list = this.listDetails(at, tiles);
    return Array.from({ length: list.length / DETAIL_FIELDS }, (_, nth) => {
      const fields = list.subarray(nth * DETAIL_FIELDS);
      const [minute, copies, isFresh, way, joinsBelow, joinsAbove] = fields.subarray(3, DETAIL_FIELDS);
      return { cell: cellIn(fields, 0), minute, copies, isFresh, parent: DIRECTIONS[way - 1], joinsBelow, joinsAbove };
    });
  }
}
