// The picker, for an input with several cases.

import { ParseError } from "../core/read.js";
import { judgeLine } from "../core/trace.js";
import { button, copyText, h, setAttribute, setEnabled, setText } from "../player/dom.js";
import { isQuiz } from "./modes/index.js";
import { CASES } from "./strings.js";

/** A file may have ten thousand cases, so the list holds only those around the chosen one. */
const PAGE_SIZE = 100;

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {import("../player/player.js").PlayerHandle} player
 */
export function createCases(workspace, player) {
  let secret = false;
  const title = h("strong");
  const list = h("div", { class: "case-list" });
  const jump = h("input", { type: "number", min: 1, "aria-label": CASES.go, placeholder: CASES.go });
  jump.addEventListener(
    "change",
    () => workspace.cases[jump.valueAsNumber - 1] && workspace.select(jump.valueAsNumber - 1),
  );
  const copy = button(CASES.copy, async () => {
    if (workspace.answers.length < workspace.cases.length) return;
    const lines = workspace.answers.map((minutes, nth) =>
      minutes === undefined ? CASES.damagedLine(nth + 1) : judgeLine(minutes),
    );
    player.flash(await copyText(`${lines.join("\n")}\n`));
  });
  const node = h(
    "section",
    { class: "cases", hidden: true },
    h("div", { class: "source-head" }, title, copy),
    list,
    jump,
  );

  /** @param {number} nth */
  function answerOf(nth) {
    const minutes = workspace.answers[nth];
    if (workspace.cases[nth] instanceof ParseError) return CASES.damaged;
    return secret ? CASES.hidden : minutes === undefined ? CASES.waiting : judgeLine(minutes);
  }

  function update() {
    const { cases, answers, version, isRead } = workspace;
    node.hidden = cases.length < 2 || !isRead;
    if (node.hidden) return;
    setText(title, CASES.title(cases.length));
    jump.hidden = cases.length <= PAGE_SIZE;
    copy.hidden = secret;
    setEnabled(copy, answers.length === cases.length);
    const first = version.selected - (version.selected % PAGE_SIZE);
    const length = Math.min(PAGE_SIZE, cases.length - first);
    if (list.dataset.range !== String([first, length])) {
      list.dataset.range = String([first, length]);
      const entry = (/** @type {number} */ nth) =>
        h("button", { type: "button", onclick: () => workspace.select(nth) }, h("b", {}, `${nth + 1} `), h("span"));
      list.replaceChildren(...Array.from({ length }, (_, offset) => entry(first + offset)));
    }
    for (const [offset, entry] of [...list.children].entries()) {
      setText(entry.children[1], answerOf(first + offset));
      setAttribute(entry, "aria-pressed", first + offset === version.selected);
    }
  }

  for (const type of ["change", "answers"]) workspace.addEventListener(type, update);
  player.controller.addEventListener("change", () => {
    if (secret === isQuiz(player.controller.state.mode)) return;
    secret = !secret;
    update();
  });
  return node;
}
