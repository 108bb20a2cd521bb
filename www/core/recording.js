// A dungeon with its whole search, and the types of what Rust says about them.

import { Backdrop, judgeLine, Replay } from "wasm-glue";
import { cellCount, cellIn, cellsIn, forWasm, minutesOf } from "./cells.js";

export { Backdrop, judgeLine };

/** @import { Cell, CellList, Direction, Size } from "./cells.js" */
/** @import { Dungeon } from "./read.js" */

/** `step` cells are taken, and the last has made `look` looks. @typedef {{ step: number, look: number }} Moment */
/** @typedef {import("./api.js").Look & { cell: Cell | null }} PlacedLook */
/** @typedef {{ minute: number, queued: number, thisMinute: number, cell: Cell | null, looks: PlacedLook[] }} Summary */
/** @typedef {{ state: "rock" | "open" | "queued" | "done", minute: number | null }} CellSummary */
/** @typedef {{ direction: Direction, cell: Cell }} Move */
/**
 * @typedef {"newest" | "notFront" | "notQueued" | "alreadyDone" | "rock" | "marked" | "diagonal" | "tooFar"
 *   | "missed" | "missedAbove" | "missedBelow"} Slip
 */
/** @typedef {Moment & { backdrop: Backdrop }} Shot */
/**
 * What the renderer needs of a search, right or wrong.
 * @typedef {object} Film
 * @property {Size} size
 * @property {Cell} start
 * @property {Cell} exit
 * @property {CellList} route
 * @property {number} stepCount
 * @property {(shot: Shot, route: boolean, layout: Uint32Array, inks: Uint8Array) => ImageData} paint
 * @property {(shot: Shot, tile: Uint32Array) => Uint32Array} details
 */

export const ALL_LOOKS = 6;
/** A few milliseconds of work. */
export const STEPS_PER_CALL = 100_000;

/** @implements {Film} */
export class Recording {
  /** @type {CellList} */
  route = [];
  stepCount = 0;

  /** @param {Dungeon} dungeon The recording keeps a handle of its own. */
  constructor(dungeon) {
    this.replay = new Replay(dungeon);
    this.dungeon = dungeon.share();
    const outline = dungeon.outline();
    /** @type {Size} */
    this.size = cellIn(outline, 0);
    this.start = cellIn(outline, 1);
    this.exit = cellIn(outline, 2);
  }

  /** Does a little of the search. Nothing else may be called until it has returned true. */
  record() {
    const done = this.replay.record(STEPS_PER_CALL);
    this.stepCount = this.replay.stepCount();
    if (done) this.route = this.replay.route();
    return done;
  }

  /** A lower bound: rock is never searched. */
  get progress() {
    return this.stepCount / cellCount(this.size);
  }

  get minutes() {
    return minutesOf(this.route);
  }

  /** @type {(at: Moment) => Summary} */
  summary = (at) => this.replay.summary(at.step, at.look);

  /** @type {(at: Moment, cell: Cell) => CellSummary} */
  describe = (at, cell) => this.replay.describe(at.step, at.look, forWasm(cell));

  /** @type {(at: Moment, skip: number, count: number) => Cell[]} */
  queue = (at, skip, count) => cellsIn(this.replay.queue(at.step, at.look, skip, count));

  /** @type {(step: number) => number} */
  queueLength = (step) => this.replay.joined(step) - step;

  /** @type {(step: number, forwards: boolean) => number} */
  minuteBoundary = (step, forwards) => this.replay.minuteBoundary(step, forwards);

  /** The last `most` cells of the way to a marked cell. @type {(cell: Cell, most: number) => CellList} */
  wayTo = (cell, most) => this.replay.wayTo(forWasm(cell), most);

  /** @type {(step: number, pick: Cell) => Slip | null} */
  judgeTake = (step, pick) => this.replay.judgeTake(step, forWasm(pick));

  /** @type {(step: number, pick: Cell) => Slip | null} */
  judgeJoin = (step, pick) => this.replay.judgeJoin(step, forWasm(pick));

  /** @type {(step: number, picks: Cell[]) => Slip | null} */
  judgeAllJoined = (step, picks) => this.replay.judgeAllJoined(step, forWasm(picks));

  /** @type {(from: Cell) => Move[]} */
  moves = (from) => this.dungeon.moves(forWasm(from));

  /** @type {(from: Cell, to: Cell) => Cell[]} */
  walk = (from, to) => cellsIn(this.dungeon.walk(forWasm(from), forWasm(to)));

  /** @type {(from: Cell) => Move | null} */
  hint = (from) => this.dungeon.hint(forWasm(from));

  /** @type {Film["paint"]} */
  paint = (shot, route, layout, inks) => this.replay.paint(shot.step, shot.look, shot.backdrop, route, layout, inks);

  /** @type {Film["details"]} */
  details = (shot, tile) => this.replay.details(shot.step, shot.look, shot.backdrop, tile);

  free() {
    this.replay.free();
    this.dungeon.free();
  }
}
