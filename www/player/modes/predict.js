// Predict's panel: the question, what was wrong with the last answer, and the score.

import { Predict } from "../../model/modes/predict.js";
import { button, h, row, setText } from "../dom.js";
import { PREDICT } from "../strings.js";
import { WATCH } from "./mode.js";
import { createQueueList } from "./queue-list.js";

/** @param {NonNullable<Predict["answer"]>} answer */
const feedbackOn = ({ to, cell, slip }) =>
  slip ? PREDICT.slips[slip][0] : cell ? PREDICT.right[to](cell) : PREDICT.complete;

/** @type {import("./mode.js").PanelMaker<Predict>} */
function panel({ controller }) {
  /** @type {(action: (quiz: Predict) => void) => void} */
  const act = (action) => controller.act(action);
  const [prompt, feedback] = [h("p", { class: "sentence" }), h("p", { class: "feedback" })];
  const tally = h("ul", { class: "tally" });
  const queue = createQueueList(controller, { label: PREDICT.queue, pick: (cell) => act((quiz) => quiz.pick(cell)) });
  const complete = button(PREDICT.done, () => act((quiz) => quiz.declareComplete()), { class: "primary" });
  const stop = button(PREDICT.stop, () => act((quiz) => quiz.stop()));
  const again = button(PREDICT.again, () => controller.set({ step: 0 }));
  const words = h("div", { "aria-live": "polite" }, feedback, prompt, tally);
  const task = h("div", { class: "card" }, words, row(complete, stop, again));

  return {
    node: h("div", { class: "cards" }, task, h("div", { class: "card" }, queue.node)),
    pick: (quiz, cell) => quiz.pick(cell),
    keys: { n: (quiz) => quiz.declareComplete() },
    update(quiz) {
      const { question, answer, slips, stepsRun } = quiz;
      const total = [...slips.values()].reduce((sum, count) => sum + count, 0);
      setText(prompt, question ? PREDICT.ask[question](quiz.home) : PREDICT.result(stepsRun, total));
      setText(feedback, answer ? feedbackOn(answer) : "");
      feedback.classList.toggle("wrong", Boolean(answer?.slip));
      const lines = question ? [] : [...slips].map(([slip, count]) => `${PREDICT.slips[slip][1]}: ${count}`);
      if (tally.children.length !== lines.length) tally.replaceChildren(...lines.map((line) => h("li", {}, line)));
      [complete.hidden, stop.hidden, again.hidden] = [question !== "join", !question, Boolean(question)];
      queue.update(quiz);
    },
  };
}

/** @type {import("./mode.js").Mode<Predict>} */
export const PREDICT_MODE = {
  ...WATCH,
  Rules: Predict,
  heading: (quiz) => (quiz.secret ? PREDICT.heading : WATCH.heading(quiz)),
  // An empty queue, in mid-step, is not yet "trapped".
  status: (quiz) => (quiz.question === "join" ? "" : WATCH.status(quiz)),
  panel,
};
