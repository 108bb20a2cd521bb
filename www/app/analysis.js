// The dungeon's size, how many shortest routes it has, and where to dig.

import { cellCount } from "../core/cells.js";
import { analyse } from "../core/workshop.js";
import { button, checkbox, h, messageOf } from "../player/dom.js";
import { capitalised, sizeName } from "../player/strings.js";
import { ANALYSIS } from "./strings.js";

/** Larger dungeons take long enough to be noticed, so they wait to be asked. */
const LARGEST_AUTOMATIC = 150_000;
const MOST_DIGITS_INLINE = 15;

/** @param {import("../player/player.js").Player} player */
export function createAnalysis(player) {
  const node = h("div", { class: "analysis" });
  let secret = false;
  /** @type {import("../core/recording.js").Recording | null} */
  let askedFor = null;
  /** @param {boolean} on */
  const toggle = (on) => {
    const focused = document.activeElement;
    update();
    if (focused instanceof HTMLElement) focused.focus();
    if (on && player.mode?.transport()) player.scrub(Infinity);
  };
  const [showRoutes, showDig] = [ANALYSIS.showRoutes, ANALYSIS.showDig].map((label) => checkbox(label, toggle));
  showDig.box.checked = true;

  /** @param {import("../core/recording.js").Recording} recording */
  function findings(recording) {
    if (cellCount(recording.size) > LARGEST_AUTOMATIC && askedFor !== recording) {
      return [button(ANALYSIS.run, () => update(recording))];
    }
    const { routes, dig } = analyse(recording, showRoutes.box.checked);
    if (showDig.box.checked) player.marks = dig.map((cell) => ({ kind: "dig", cell }));
    if (dig.length) return [h("p", {}, ANALYSIS.dig(dig.length)), showDig.node];
    if (routes === "1") return [h("p", {}, ANALYSIS.unique), showRoutes.box.checked ? showRoutes.node : ""];
    if (routes === null) return [h("p", {}, ANALYSIS.skipped), showRoutes.node];
    if (routes.length <= MOST_DIGITS_INLINE) return [h("p", {}, ANALYSIS.routes(routes)), showRoutes.node];
    return [
      h("details", {}, h("summary", {}, ANALYSIS.manyRoutes(routes)), h("p", { class: "digits", tabindex: 0 }, routes)),
      showRoutes.node,
    ];
  }

  function update(asked = askedFor) {
    const { recording } = player;
    askedFor = asked;
    player.marks = [];
    recording?.replay.clearTint();
    node.replaceChildren(recording ? h("p", { class: "caption" }, sizeName(recording.size)) : "");
    try {
      if (recording && !secret) node.append(...findings(recording));
    } catch (error) {
      node.append(h("p", {}, capitalised(messageOf(error))));
    }
    player.changed();
  }

  return {
    node,
    update: () => update(),
    /** @param {boolean} hide */
    hideAnswers(hide) {
      secret = hide;
      update();
    },
  };
}
