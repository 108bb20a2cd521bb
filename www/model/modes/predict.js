// Predict: the student says which cell leaves the queue, and which cells join it. Rust checks each pick.
// The open question is the moment itself: until the student has named them, a step's looks have not happened.

import { sameCell } from "../../core/cells.js";
import { ALL_LOOKS } from "../../core/trace.js";
import { Presentation } from "../presentation.js";

/** @import { Cell } from "../../core/cells.js" */
/** @import { Slip } from "../../core/trace.js" */

export class Predict extends Presentation {
  /** The cells rightly picked to join in this step. @type {Cell[]} */
  picks = [];
  /** @type {Map<Slip, number>} */
  slips = new Map();
  stepsRun = 0;
  /** The latest answer, and what was wrong with it. @type {{ to: "take" | "join", cell: Cell | null, slip: Slip | null } | null} */
  answer = null;
  #isStopped = false;

  get playable() {
    return false;
  }

  get searched() {
    return true;
  }

  get secret() {
    return !this.playback.atEnd;
  }

  /** Null when there is none left. */
  get question() {
    if (this.#isStopped || this.playback.atEnd) return null;
    return this.playback.look < ALL_LOOKS ? "join" : "take";
  }

  /** It starts a new score. @type {Presentation["seek"]} */
  seek(step, look) {
    this.playback.seek(step, look < ALL_LOOKS ? 0 : look);
    Object.assign(this, { picks: [], slips: new Map(), stepsRun: 0, answer: null });
    this.#isStopped = false;
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { trace, playback, question } = this;
    if (question === "join") {
      const isRight = this.#check(question, cell, trace.checkJoin(playback.step, cell));
      if (isRight && !this.picks.some((pick) => sameCell(pick, cell))) this.picks.push(cell);
    } else if (question && this.#check(question, cell, trace.checkTake(playback.step + 1, cell))) {
      playback.seek(playback.step + 1, 0);
      if (playback.atEnd) this.#finishStep();
    }
  }

  /** The student says that nothing else joins. */
  declareComplete() {
    if (this.question !== "join") return;
    if (this.#check("join", null, this.trace.checkAllJoined(this.playback.step, this.picks.flat()))) this.#finishStep();
  }

  stop() {
    this.playback.seek(this.playback.step);
    [this.#isStopped, this.answer, this.picks] = [true, null, []];
  }

  #finishStep() {
    this.playback.seek(this.playback.step);
    this.picks = [];
    this.stepsRun++;
  }

  /** @type {(to: "take" | "join", cell: Cell | null, slip: Slip | null) => boolean} */
  #check(to, cell, slip) {
    this.answer = { to, cell, slip };
    if (slip) this.slips.set(slip, (this.slips.get(slip) ?? 0) + 1);
    return !slip;
  }

  /** @type {Presentation["scene"]} */
  scene(trace) {
    const scene = super.scene(trace);
    for (const cell of this.picks) scene.marks.push({ kind: "picked", cell });
    if (this.answer?.slip && this.answer.cell) scene.marks.push({ kind: "wrong", cell: this.answer.cell });
    return scene;
  }
}
