// A student running the search by hand. Rust judges each pick.

import { sameCell } from "../core/cells.js";

/** @import { Cell } from "../core/cells.js" */
/** @import { Recording, Slip } from "../core/recording.js" */

export class Quiz {
  /** @type {"take" | "join" | "over"} */
  phase = "take";
  /** The cells rightly picked to join in this step. @type {Cell[]} */
  picks = [];
  /** @type {Map<Slip, number>} */
  slips = new Map();
  stepsRun = 0;
  #recording;

  /**
   * @param {Recording} recording
   * @param {number} step The steps that are already taken.
   */
  constructor(recording, step) {
    this.#recording = recording;
    this.step = step;
    if (step >= recording.stepCount) this.phase = "over";
  }

  /** Null if the pick was right. @param {Cell} cell */
  pick(cell) {
    const recording = this.#recording;
    if (this.phase === "join") {
      const slip = recording.judgeJoin(this.step, cell);
      if (!slip && !this.picks.some((pick) => sameCell(pick, cell))) this.picks.push(cell);
      return this.#count(slip);
    }
    const slip = recording.judgeTake(this.step + 1, cell);
    if (!slip) {
      this.step++;
      this.phase = "join";
      if (sameCell(cell, recording.exit)) this.#finishStep();
    }
    return this.#count(slip);
  }

  /** The student says that nothing else joins. Null if that is right. */
  declareComplete() {
    const slip = this.#recording.judgeAllJoined(this.step, this.picks);
    if (!slip) this.#finishStep();
    return this.#count(slip);
  }

  #finishStep() {
    this.picks = [];
    this.stepsRun++;
    this.phase = this.step < this.#recording.stepCount ? "take" : "over";
  }

  /** @param {Slip | null} slip */
  #count(slip) {
    if (slip) this.slips.set(slip, (this.slips.get(slip) ?? 0) + 1);
    return slip;
  }
}
