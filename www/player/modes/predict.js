// Predict mode: the student says which cell leaves the queue, and which cells join it.

import { ALL_LOOKS } from "../../core/recording.js";
import { Quiz } from "../../model/quiz.js";
import { button, h, setText } from "../dom.js";
import { PREDICT } from "../strings.js";
import { WATCH } from "./mode.js";
import { createQueueList } from "./queue-list.js";

/** @import { Cell } from "../../core/cells.js" */

/** @type {import("./mode.js").ModeFactory} */
export function predict(player, recording, playback) {
  let quiz = new Quiz(recording, 0);
  /** @type {Cell | null} */
  let wrong = null;
  const prompt = h("p", { class: "sentence" });
  const feedback = h("p", { class: "feedback" });
  const tally = h("ul", { class: "tally" });
  const queue = createQueueList(player, { label: PREDICT.queue, split: false, pick });
  const complete = button(PREDICT.done, declareComplete, { class: "primary" });
  const stop = button(PREDICT.stop, () => {
    quiz.phase = "over";
    respond(null, "");
  });
  const again = button(PREDICT.again, () => player.seek(0));

  /** @type {(slip: import("../../core/recording.js").Slip | null, praise: string, cell?: Cell) => void} */
  function respond(slip, praise, cell) {
    const hadFocus = [complete, stop].includes(/** @type {HTMLButtonElement} */ (player.shell.shadow.activeElement));
    wrong = (slip && cell) ?? null;
    setText(feedback, slip ? PREDICT.slips[slip][0] : praise);
    feedback.classList.toggle("wrong", Boolean(slip));
    // Until the student has named them, the step's looks have not happened.
    playback.seek(quiz.step, quiz.phase === "join" ? 0 : ALL_LOOKS);
    player.changed();
    if (hadFocus && !slip) player.stage.node.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  function pick(cell) {
    if (quiz.phase !== "over") {
      const praise = quiz.phase === "take" ? PREDICT.taken(cell) : PREDICT.joins(cell);
      respond(quiz.pick(cell), praise, cell);
    }
  }

  function declareComplete() {
    if (quiz.phase === "join") respond(quiz.declareComplete(), PREDICT.complete);
  }

  const words = h("div", { "aria-live": "polite" }, feedback, prompt, tally);
  return {
    ...WATCH,
    transport: () => false,
    heading: () => (quiz.phase === "over" && playback.atEnd ? undefined : PREDICT.heading),
    // An empty queue, in mid-step, is not yet "trapped".
    status: () => (quiz.phase === "join" ? "" : undefined),
    panel: h(
      "div",
      { class: "cards" },
      h("div", { class: "card" }, words, h("div", { class: "row" }, complete, stop, again)),
      h("div", { class: "card" }, queue.node),
    ),
    pick,
    key(key) {
      if (key === "n") declareComplete();
      return key === "n";
    },
    jumped() {
      quiz = new Quiz(recording, playback.step);
      wrong = null;
      setText(feedback, "");
    },
    update() {
      const { phase, slips, stepsRun } = quiz;
      const cell = player.summary?.cell;
      const total = [...slips.values()].reduce((sum, count) => sum + count, 0);
      setText(
        prompt,
        phase === "over"
          ? PREDICT.result(stepsRun, total)
          : phase === "join" && cell
            ? PREDICT.join(cell)
            : PREDICT.take,
      );
      const lines = phase === "over" ? [...slips].map(([slip, count]) => `${PREDICT.slips[slip][1]}: ${count}`) : [];
      if (tally.children.length !== lines.length) tally.replaceChildren(...lines.map((line) => h("li", {}, line)));
      complete.hidden = phase !== "join";
      stop.hidden = phase === "over";
      again.hidden = phase !== "over";
      queue.update();
    },
    dress(scene) {
      for (const cell of quiz.picks) scene.marks.push({ kind: "picked", cell });
      if (wrong) scene.marks.push({ kind: "wrong", cell: wrong });
    },
  };
}
