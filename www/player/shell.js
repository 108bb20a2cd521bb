// The player's shadow DOM. It reads the player and changes nothing in it.

import { judgeLine } from "../core/recording.js";
import styles from "./css/player.css";
import { h, setAttribute, setText } from "./dom.js";
import { handleKey } from "./keys.js";
import { LONGEST_FALLBACK } from "./loader.js";
import { PLAYER, sizeName } from "./strings.js";
import { createTools } from "./tools.js";
import { createTransport } from "./transport.js";

/** @import { Mode } from "./modes/mode.js" */

/** A sheet that is adopted passes a CSP that blocks `<style>`. @type {(css: string) => CSSStyleSheet} */
export function styleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** @type {CSSStyleSheet | undefined} */
let sharedStyles;

export class Shell {
  #player;
  #answer = h("div", { class: "answer", part: "answer" });
  #status = h("div", { class: "status" });
  #legend = h("ul", { class: "legend extra" });
  #panel = h("div", { class: "panel" });
  #notice = h("div", { class: "notice", role: "alert" });
  #fallback = h("pre", { class: "fallback", tabindex: 0 });
  #progress = h("progress", { "aria-label": PLAYER.loading });
  #loading = h("div", { class: "loading" }, PLAYER.loading, this.#progress);
  #live = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #body;
  #tools;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    this.transport = createTransport(player);
    this.#tools = createTools(player);
    this.stages = h("div", { class: "stages", part: "floors" }, player.stage.node);
    for (const [name, value] of Object.entries({ tabindex: 0, role: "application" }))
      setAttribute(player.stage.node, name, value);
    const head = h("div", { class: "head" }, this.#answer, this.#status, this.#tools.top);
    const foot = h("div", { class: "foot" }, this.#legend, this.#tools.bottom);
    this.#body = h("div", { class: "body" }, head, this.stages, foot, this.transport.node, this.#panel);
    const attributes = { class: "root", role: "group", "aria-label": PLAYER.name, tabindex: -1 };
    this.root = h("div", attributes, this.#notice, this.#fallback, this.#loading, this.#body, this.#live);
    // No event tells of a host page's change of theme, but this inherits its text colour, and a transition does.
    const probe = h("div", { class: "probe", ontransitionend: () => player.restyle() });
    this.shadow = player.host.attachShadow({ mode: "open", delegatesFocus: true });
    sharedStyles ??= styleSheet(styles);
    this.shadow.adoptedStyleSheets = [sharedStyles];
    this.shadow.append(this.root, probe);
    player.host.addEventListener("keydown", (event) => handleKey(player, event));
  }

  /** @param {Mode | null} mode */
  mount(mode) {
    const hadFocus = this.shadow.activeElement;
    this.announce("");
    this.#panel.replaceChildren(...(mode?.panel ? [mode.panel] : []));
    this.transport.slot.replaceChildren(...(mode?.controls ? [mode.controls] : []));
    this.stages.replaceChildren(...(mode?.stages ?? [this.#player.stage.node]));
    if (hadFocus && !this.shadow.activeElement) this.root.focus({ preventScroll: true });
  }

  /** Says it to a screen reader. @param {string} text */
  announce(text) {
    setText(this.#live, text);
  }

  update() {
    const { options, recording, playback, mode, failure, progress, complaints, stage } = this.#player;
    const notice = [...complaints, failure?.message].filter(Boolean).join("\n");
    setText(this.#notice, notice);
    setText(this.#fallback, failure?.text.slice(0, LONGEST_FALLBACK) ?? "");
    this.#loading.hidden = progress === null;
    this.#progress.value = progress ?? 0;
    this.#body.hidden = !mode;
    this.root.hidden = !mode && !notice && progress === null;
    setAttribute(this.root, "data-controls", options.controls);
    if (!recording || !playback || !mode) return setText(this.#answer, "");

    const heading = mode.heading?.();
    setText(this.#answer, heading ?? judgeLine(recording.minutes));
    setText(this.#status, this.#player.statusLine());
    setAttribute(stage.node, "aria-label", PLAYER.grid(sizeName(recording.size)));
    // Unless the picture can use a vertical swipe, the page scrolls.
    setAttribute(this.stages, "data-grabs", stage.camera.zoom > 1 || Boolean(mode.stroke));
    this.#showLegend(mode.legend().filter((key) => key !== "change" || recording.size[0] > 1));
    this.#tools.update(recording, heading !== undefined);
    this.transport.node.hidden = !mode.transport();
    if (mode.transport()) this.transport.update(playback);
    mode.update?.();
  }

  /** @param {import("./modes/mode.js").LegendKey[]} keys */
  #showLegend(keys) {
    if (this.#legend.dataset.keys === String(keys)) return;
    this.#legend.dataset.keys = String(keys);
    this.#legend.replaceChildren(
      ...keys.map((key) => h("li", {}, h("i", { class: key, "aria-hidden": "true" }), PLAYER.legend[key])),
    );
  }
}
