// The panel of Mistakes: the two searches side by side, and the line that differs.

import { judgeLine } from "../../core/trace.js";
import { Mistakes } from "../../model/modes/mistakes.js";
import { h, segments, setText } from "../../player/dom.js";
import { WATCH } from "../../player/modes/mode.js";
import { MISTAKE } from "../strings.js";

/** @param {Mistakes} shown */
const sides = ({ traces, playback, settings }) =>
  traces.map((trace, nth) => {
    const { queued, longest } = trace.summary(playback);
    const pushes = Math.min(playback.step, trace.stepCount) + queued;
    // A search that ends with no route and cells still waiting was stopped.
    const outcome = trace.minutes === null && queued ? MISTAKE.capped(pushes) : judgeLine(trace.minutes);
    return {
      title: nth ? MISTAKE.details[settings.mistake][0] : MISTAKE.right,
      result: playback.step < trace.stepCount ? MISTAKE.searching : outcome,
      tally: MISTAKE.tally(pushes, longest),
    };
  });

/** @type {import("../../player/modes/mode.js").PanelMaker<Mistakes>} */
function panel(player) {
  const { controller } = player;
  const heads = [0, 1].map(() => ({ title: h("strong"), result: h("span"), tally: h("div", { class: "caption" }) }));
  const columns = heads.map(({ title, result, tally }, nth) =>
    h("div", { class: "side" }, h("div", { class: "side-head" }, title, result), tally, player.stage(nth).node),
  );
  const story = h("p", { class: "sentence" });
  const lines = [
    h("div", { "data-label": MISTAKE.rightLine }),
    h("div", { "data-label": MISTAKE.wrongLine, "aria-current": "true" }),
  ];
  const chooser = segments(MISTAKE.choose, MISTAKE.names, (mistake) => {
    controller.set({ mistake, step: 0 });
    controller.play();
  });

  return {
    stages: h("div", { class: "sides" }, ...columns),
    node: h(
      "div",
      { class: "cards" },
      h("div", { class: "card mistake" }, chooser.node, story),
      h("div", { class: "card code" }, ...lines),
    ),
    update(shown) {
      const { mistake } = shown.settings;
      for (const [nth, node] of [story, ...lines].entries()) setText(node, MISTAKE.details[mistake][nth + 1]);
      chooser.show(mistake);
      for (const [nth, side] of sides(shown).entries())
        for (const part of /** @type {const} */ (["title", "result", "tally"])) setText(heads[nth][part], side[part]);
    },
  };
}

/** @type {import("../../player/modes/mode.js").Mode<Mistakes>} */
export const MISTAKES_MODE = {
  ...WATCH,
  Rules: Mistakes,
  heading: () => MISTAKE.heading,
  status: ({ playback }) => MISTAKE.status(playback.step),
  sides,
  panel,
};
