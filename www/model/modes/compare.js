// Mistakes: the right search and a mistaken one, on one timeline. It needs the page's wasm.

import { Trace } from "../../core/trace.js";
import { Presentation } from "../presentation.js";

export class Mistakes extends Presentation {
  /**
   * @param {Trace} trace
   * @param {import("../view-state.js").ViewState} settings
   */
  constructor(trace, settings) {
    const mistaken = new Trace(trace.dungeon(), settings.mistake);
    // It is capped, so it can be recorded in one go.
    Array.from(mistaken.recording());
    super(trace, settings, mistaken);
  }

  /** A search that explodes starts slowly enough to follow, and then speeds up. @returns {Presentation["pace"]} */
  get pace() {
    const { trace, step } = this.playback;
    return { by: "cell", rate: trace.stepCount > 4 * this.trace.stepCount ? Math.max(4, step * 0.9) : undefined };
  }

  /** Each shows its route as soon as it has one. @type {Presentation["scene"]} */
  scene(trace) {
    return { ...super.scene(trace), reveal: Number(this.playback.step >= trace.stepCount) };
  }
}
