// Learn mode: the queue, one sentence about what just happened, and the pseudocode.

import { ALL_LOOKS } from "../../core/recording.js";
import { checkbox, h, segments, setText } from "../dom.js";
import { LEARN } from "../strings.js";
import { WATCH } from "./mode.js";
import { createQueueList } from "./queue-list.js";

const NEXT_GRAIN = /** @type {const} */ ({ cell: "minute", minute: "look", look: "cell" });
/** Lines of `LEARN.code`. */
const LINE = { begin: 0, loop: 1, take: 2, exit: 3, test: 5, add: 6, trapped: 7 };

/**
 * @param {import("../../core/recording.js").Recording} recording
 * @param {import("../../model/playback.js").Playback} playback
 * @param {import("../../core/recording.js").Summary} summary
 * @returns {[sentence: string, line: number]}
 */
function narrate({ start, minutes }, { atEnd, grain, look }, { cell, looks, minute, thisMinute, queued }) {
  const last = looks.at(-1);
  if (!cell) return [LEARN.begins(start), LINE.begin];
  if (atEnd) return minutes === null ? [LEARN.trapped, LINE.trapped] : [LEARN.escaped(minutes), LINE.exit];
  if (!last) return [LEARN.takes(cell, minute), LINE.take];
  if (grain === "look" || look < ALL_LOOKS)
    return [LEARN.look(cell, last), last.verdict === "added" ? LINE.add : LINE.test];
  if (grain === "minute" && thisMinute === 0) return [LEARN.minuteDone(minute, queued), LINE.loop];
  const added = looks.flatMap((found) => (found.verdict === "added" && found.cell ? [found.cell] : []));
  return [LEARN.step(cell, added, minute), added.length ? LINE.add : LINE.test];
}

/** @type {import("./mode.js").ModeFactory} */
export function learn(player, recording, playback) {
  const sentence = h("p", { class: "sentence", "aria-live": "polite" });
  const queue = createQueueList(player, { label: LEARN.queue, split: true });
  const lines = LEARN.code.map((line) => h("div", {}, line));
  const code = h("div", { class: "card code", role: "group", "aria-label": LEARN.pseudocode }, ...lines);
  const arrows = checkbox(LEARN.arrows, () => player.changed());
  const showCode = checkbox(LEARN.pseudocode, () => player.changed());
  showCode.box.checked = true;
  const grain = segments(LEARN.grain, LEARN.grains, (value) => {
    playback.grain = value;
    player.changed();
  });
  const switches = h("div", { class: "switches extra" }, arrows.node, showCode.node);

  return {
    ...WATCH,
    rate: 1,
    controls: h(
      "div",
      { class: "row" },
      h("span", { class: "caption", "aria-hidden": "true" }, LEARN.grain),
      grain.node,
    ),
    panel: h("div", { class: "cards" }, h("div", { class: "card story" }, sentence, queue.node, switches), code),
    key(key) {
      if (key === "g") playback.grain = NEXT_GRAIN[playback.grain];
      return key === "g";
    },
    update() {
      if (!player.summary) return;
      const [text, lit] = narrate(recording, playback, player.summary);
      setText(sentence, text);
      for (const [nth, line] of lines.entries()) line.ariaCurrent = nth === lit ? "step" : null;
      code.hidden = !showCode.box.checked;
      grain.show(playback.grain);
      queue.update();
    },
    dress(scene) {
      const { summary } = player;
      scene.split = scene.backwards = true;
      scene.arrows = arrows.box.checked;
      if (summary?.cell && (playback.grain === "look" || playback.look < ALL_LOOKS)) {
        scene.looking = { from: summary.cell, looks: summary.looks };
      }
    },
  };
}
