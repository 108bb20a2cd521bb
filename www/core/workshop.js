// What only the page's wasm has. The element never imports this file.

import { decode, generate as generateInWasm, WrongRun } from "wasm-glue";
import { minutesOf } from "./cells.js";

export { decode };

/** @import { Cell, Size } from "./cells.js" */
/** @import { Dungeon } from "./read.js" */
/** @import { Film, Recording } from "./recording.js" */

/**
 * @typedef {{ paint: { from: Cell, to: Cell, open: boolean } } | { moveStart: Cell } | { moveExit: Cell }
 *   | { addFloor: number } | { copyFloor: number } | { removeFloor: number } | { resize: Size } | { blank: Size }} Edit
 */
/** @typedef {{ routes: string | null, dig: Cell[] }} Analysis */
/** @typedef {{ cell: Cell | null, pushes: number, longestQueue: number }} Tally */
/** @typedef {(typeof MISTAKES)[number]} Mistake */

export const MISTAKES = /** @type {const} */ (["stack", "late-marks", "no-marks", "flat"]);

/** @type {(dungeon: Dungeon, edit: Edit) => Dungeon} */
export const edited = (dungeon, edit) => dungeon.edited(edit);

/** @type {(recipe: { size: Size, style: string, seed: bigint, trapped: boolean }) => Dungeon} */
export const generate = ({ size, style, seed, trapped }) => generateInWasm(...size, style, seed, trapped);

/** With `tint`, pictures show the cells on any shortest route. @type {(of: Recording, tint: boolean) => Analysis} */
export const analyse = (of, tint) => of.replay.analyse(of.dungeon, tint);

/** @implements {Film} */
export class WrongSearch {
  #run;

  /**
   * @param {Recording} right
   * @param {Mistake} mistake
   */
  constructor(right, mistake) {
    this.#run = new WrongRun(right.dungeon, mistake);
    this.size = right.size;
    this.start = right.start;
    this.exit = right.exit;
    this.route = this.#run.route();
    this.minutes = minutesOf(this.route);
    this.stepCount = this.#run.stepCount();
    this.capped = this.#run.capped();
  }

  /** @type {(step: number) => Tally} */
  tally = (step) => this.#run.tally(step);

  /** @type {Film["paint"]} */
  paint = (shot, route, layout, inks) => this.#run.paint(shot.step, route, layout, inks);

  /** @type {Film["details"]} */
  details = (shot, tile) => this.#run.details(shot.step, tile);

  free() {
    this.#run.free();
  }
}
