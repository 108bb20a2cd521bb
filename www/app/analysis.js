// The dungeon's size, how many shortest routes it has, and where to dig.

import { cellCount } from "../core/cells.js";
import { limits } from "../core/workshop.js";
import { button, checkbox, h } from "../player/dom.js";
import { describeFailure, sizeName } from "../player/strings.js";
import { isQuiz } from "./modes/index.js";
import { ANALYSIS } from "./strings.js";

/** @import { Trace } from "../core/trace.js" */

/** Larger dungeons take long enough to be noticed, so they wait to be asked. */
const LARGEST_AUTOMATIC = 150_000;
const MOST_DIGITS_INLINE = 15;

/** @param {import("../model/controller.js").Controller} controller */
export function createAnalysis(controller) {
  const node = h("div", { class: "analysis" });
  /** @type {WeakMap<Trace, ReturnType<Trace["analyse"]>>} */
  const results = new WeakMap();
  /** @type {object | null} */
  let listedFor = null;
  /** @param {boolean} on */
  const toggle = (on) => {
    addToPicture();
    if (on && controller.presentation?.playable) controller.scrub(Infinity);
  };
  const [showRoutes, showDig] = [ANALYSIS.showRoutes, ANALYSIS.showDig].map((label) => checkbox(label, toggle));
  showDig.box.checked = true;

  const addToPicture = () =>
    controller.act((shown) => {
      const result = !isQuiz(shown.settings.mode) && results.get(shown.trace);
      if (result) shown.findings = { everyRoute: showRoutes.box.checked, dig: showDig.box.checked ? result.dig : [] };
    });

  /** @type {(trace: Trace, isAsked: boolean) => (Node | string)[]} */
  function findings(trace, isAsked) {
    if (trace.goal !== "exit") return [h("p", {}, ANALYSIS.otherGoal)];
    const result = results.get(trace) ?? ((isAsked || cellCount(trace.size) <= LARGEST_AUTOMATIC) && trace.analyse());
    if (!result) return [button(ANALYSIS.run, () => list(true))];
    results.set(trace, result);
    const { routes, dig } = result;
    if (dig.length) return [h("p", {}, ANALYSIS.dig(dig.length)), showDig.node];
    if (routes === "1") return [h("p", {}, ANALYSIS.unique), showRoutes.box.checked ? showRoutes.node : ""];
    if (routes === null) return [h("p", {}, ANALYSIS.skipped(limits())), showRoutes.node];
    if (routes.length <= MOST_DIGITS_INLINE) return [h("p", {}, ANALYSIS.routes(routes)), showRoutes.node];
    const digits = h("p", { class: "digits", tabindex: 0 }, routes);
    return [h("details", {}, h("summary", {}, ANALYSIS.manyRoutes(routes)), digits), showRoutes.node];
  }

  function list(isAsked = false) {
    const shown = controller.presentation;
    listedFor = shown;
    node.replaceChildren(shown ? h("p", { class: "caption" }, sizeName(shown.trace.size)) : "");
    try {
      if (shown && !isQuiz(shown.settings.mode)) node.append(...findings(shown.trace, isAsked));
    } catch (error) {
      node.append(h("p", {}, describeFailure(error)));
    }
    addToPicture();
  }

  controller.addEventListener("change", () => controller.presentation === listedFor || list());
  return node;
}
