// Mistakes mode: the right search and a wrong one, on one timeline.

import { judgeLine } from "../../core/recording.js";
import { WrongSearch } from "../../core/workshop.js";
import { stillScene } from "../../draw/scene.js";
import { h, segments, setText } from "../../player/dom.js";
import { attachGestures } from "../../player/gestures.js";
import { WATCH } from "../../player/modes/mode.js";
import { Stage } from "../../player/stage.js";
import { MISTAKE } from "../strings.js";

/** @import { Mistake } from "../../core/workshop.js" */

/** @param {Stage} stage */
function createSide(stage) {
  const [title, answer, tally] = [h("strong"), h("span"), h("div", { class: "caption" })];
  return {
    node: h("div", { class: "side" }, h("div", { class: "side-head" }, title, answer), tally, stage.node),
    /** @type {(name: string, result: string, pushes: number, longest: number) => void} */
    show(name, result, pushes, longest) {
      setText(title, name);
      setText(answer, result);
      setText(tally, MISTAKE.tally(pushes, longest));
    },
  };
}

/**
 * @param {{ mistake: Mistake }} choice Shared with the page, which puts it in links.
 * @returns {import("../../player/modes/mode.js").ModeFactory}
 */
export const mistakes = (choice) => (player, right, playback) => {
  const longestQueues = right.replay.longestQueues();
  const stage = new Stage(player.stage.camera);
  attachGestures(stage, player);
  const sides = [createSide(player.stage), createSide(stage)];
  const [story, rightLine, wrongLine] = [
    h("p", { class: "sentence" }),
    h("div", { "data-label": MISTAKE.rightLine }),
    h("div", { "data-label": MISTAKE.wrongLine, "aria-current": "true" }),
  ];
  const chooser = segments(MISTAKE.choose, MISTAKE.names, (mistake) => {
    choice.mistake = mistake;
    const old = wrong;
    wrong = run();
    old.free();
    player.seek(0);
    player.play();
  });

  function run() {
    const search = new WrongSearch(right, choice.mistake);
    const queueLength = (/** @type {number} */ step) =>
      step < search.stepCount ? search.tally(step).pushes - step : right.queueLength(step);
    playback.course = {
      stepCount: Math.max(right.stepCount, search.stepCount),
      minutes: null,
      queueLength,
      minuteBoundary: (step) => step,
    };
    return search;
  }
  let wrong = run();

  return {
    ...WATCH,
    heading: () => MISTAKE.heading,
    status: () => MISTAKE.status(playback.step),
    // A run that explodes starts slowly enough to follow, and then speeds up.
    get rate() {
      return wrong.stepCount > 4 * right.stepCount ? Math.max(4, playback.step * 0.9) : undefined;
    },
    stages: [h("div", { class: "sides" }, ...sides.map((side) => side.node))],
    panel: h(
      "div",
      { class: "cards" },
      h("div", { class: "card mistake" }, chooser.node, story),
      h("div", { class: "card code" }, rightLine, wrongLine),
    ),
    update() {
      const [title, ...texts] = MISTAKE.details[choice.mistake];
      for (const [nth, node] of [story, rightLine, wrongLine].entries()) setText(node, texts[nth]);
      chooser.show(choice.mistake);
      const step = Math.min(playback.step, right.stepCount);
      sides[0].show(
        MISTAKE.right,
        step < right.stepCount ? MISTAKE.searching : judgeLine(right.minutes),
        right.queueLength(step) + step,
        longestQueues[step],
      );
      const { pushes, longestQueue } = wrong.tally(playback.step);
      const result = wrong.capped ? MISTAKE.capped(pushes) : judgeLine(wrong.minutes);
      sides[1].show(title, playback.step < wrong.stepCount ? MISTAKE.searching : result, pushes, longestQueue);
    },
    dress(scene) {
      scene.reveal = Number(playback.step >= right.stepCount);
    },
    draw() {
      const scene = stillScene(wrong, playback.step);
      const { cell } = wrong.tally(playback.step);
      if (cell && playback.step < wrong.stepCount) scene.marks.push({ kind: "current", cell });
      if (player.pointed) scene.marks.push({ kind: "pointer", cell: player.pointed });
      stage.arrange(right.size);
      stage.draw(scene, player.theme.palette);
    },
    free: () => wrong.free(),
  };
};
