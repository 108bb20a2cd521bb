// The Share dialog: a few choices, a live preview, and every form that a dungeon can leave in.

import { ALL_LOOKS } from "../../core/recording.js";
import { button, checkbox, copyText, h, segments, select, setText } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { CONTROLS } from "../../player/strings.js";
import { addPageStyles, applyMode, PAGE_MODES } from "../modes/index.js";
import { mistakes } from "../modes/mistakes.js";
import { recall, remember } from "../storage.js";
import { PAGE, SHARE } from "../strings.js";
import { isPublic, publicAddress } from "./address.js";
import { createDownloads } from "./downloads.js";
import * as snippets from "./snippets.js";

const LONG_LINK = 2000;
const LONGEST_SHOWN = 50_000;

/**
 * Opens a new dialog for the dungeon and the moment on show.
 * @param {import("../../player/player.js").Player} player
 * @param {{ mode: string, mistake: import("../../core/workshop.js").Mistake }} page
 */
export function openShareDialog(player, page) {
  const { recording, playback } = player;
  if (!recording || !playback) return;
  player.pause();
  const code = recording.dungeon.code();
  const here = Object.assign(new URL(location.href), { hash: "", search: "" });
  const choice = { mistake: page.mistake };
  const ownModes = { mistakes: mistakes(choice) };
  /** @type {keyof typeof SHARE.kinds} */
  let kind = "link";

  const preview = document.createElement("dungeon-bfs");
  const previewPlayer = playerOf(preview);
  addPageStyles(previewPlayer);
  previewPlayer.loader.load({ open: async () => recording.dungeon.share() });
  const modes = PAGE_MODES.filter((mode) => mode !== "edit");
  const mode = select(
    SHARE.opensIn,
    modes.map((value) => [value, PAGE.modes[value]]),
    update,
  );
  mode.value = page.mode === "edit" ? "puzzle" : page.mode;
  const view = select(CONTROLS.view, Object.entries(CONTROLS.views), update);
  view.value = player.options.view;
  const [moment, autoplay] = [SHARE.moment, SHARE.autoplay].map((label) => checkbox(label, update));
  moment.box.checked = playback.step > 0 && !playback.atEnd;
  autoplay.box.checked = mode.value === "watch" && !moment.box.checked;
  const address = h("input", {
    type: "text",
    inputmode: "url",
    placeholder: SHARE.addressExample,
    value: recall().address,
    oninput: update,
  });
  const [message, warning] = [h("p", { class: "said", role: "status" }), h("p", { class: "warning" })];
  const kinds = segments(SHARE.kind, SHARE.kinds, (value) => {
    kind = value;
    update();
  });

  /** @returns {snippets.Shared} */
  function shared() {
    const base = isPublic(here) ? here : publicAddress(address.value.trim());
    const hasTimeline = mode.value !== "puzzle";
    const step = hasTimeline && moment.box.checked && playback?.step;
    const options = {
      step: step && String(step),
      mode: !/watch|mistakes/.test(mode.value) && mode.value,
      view: view.value !== "floors" && view.value,
      autoplay: hasTimeline && mode.value !== "predict" && autoplay.box.checked,
    };
    const isPartway =
      step && mode.value === "learn" && playback && (playback.look < ALL_LOOKS || playback.grain === "look");
    const pageOptions = {
      look: isPartway && String(playback.look),
      mistake: mode.value === "mistakes" && choice.mistake,
    };
    /** @type {(all: object) => any} */
    const chosen = (all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value));
    const script = base ? new URL("dungeon-bfs.js", base).href : "dungeon-bfs.js";
    return { code, page: (base ?? here).href, script, options: chosen(options), pageOptions: chosen(pageOptions) };
  }

  const say = (/** @type {string} */ text) => setText(message, text);
  const subject = () => ({ recording, camera: previewPlayer.stage.camera, palette: previewPlayer.theme.palette });
  const downloads = createDownloads({ subject, shared, say });
  /** @type {(() => void)[]} */
  const refreshers = [];

  /** @type {(label: string, rows: number, write: (shared: snippets.Shared) => string) => HTMLElement} */
  function field(label, rows, write) {
    const box = h("textarea", { readonly: true, rows, onfocus: () => box.select() });
    refreshers.push(() => {
      const text = write(shared());
      box.value = text.length > LONGEST_SHOWN ? text.slice(0, 200) + SHARE.cut : text;
    });
    const copy = button(
      SHARE.copy,
      async () => say((await copyText(write(shared()))) ? CONTROLS.copied : CONTROLS.notCopied),
      { "aria-label": `${SHARE.copy}: ${label}` },
    );
    return h("div", { class: "snippet" }, h("label", {}, label, box), copy);
  }

  const text = recording.dungeon.text();
  const panes = {
    link: h("div", {}, field(SHARE.link, 4, snippets.link)),
    embed: h(
      "div",
      {},
      field(SHARE.element, 2, snippets.element),
      field(SHARE.fence, 3, (shared) => snippets.fence(shared, text)),
      field(SHARE.iframe, 2, (shared) => snippets.iframe(shared, SHARE.imageAlt)),
      h("div", { class: "row" }, downloads.script()),
    ),
    image: h(
      "div",
      {},
      ...downloads.images,
      field(SHARE.imageLink, 3, (shared) => snippets.imageLink(shared, SHARE.imageAlt)),
    ),
    file: h(
      "div",
      {},
      h("p", {}, SHARE.files),
      h("div", { class: "row" }, downloads.offline(), downloads.script(), downloads.text, downloads.worksheet),
    ),
  };
  const localText = h("p");
  const local = h(
    "div",
    { class: "local" },
    localText,
    h("div", { class: "row" }, h("label", { class: "field" }, SHARE.address, address), downloads.offline()),
  );

  function update() {
    const now = shared();
    const typed = address.value.trim();
    const isReachable = isPublic(new URL(now.page));
    if (!isPublic(here) && (isReachable || !typed)) remember({ address: typed });
    local.hidden = isPublic(here) || kind === "file";
    setText(localText, isReachable ? "" : typed ? `${SHARE.local} ${SHARE.badAddress}` : SHARE.local);
    const { length } = snippets.link(now);
    setText(
      warning,
      [
        length > LONG_LINK && kind !== "file" && SHARE.long(length),
        now.pageOptions.mistake && kind !== "link" && SHARE.pageOnly,
      ]
        .filter(Boolean)
        .join(" "),
    );
    moment.node.hidden = mode.value === "puzzle" || playback?.step === 0;
    autoplay.node.hidden = /puzzle|predict/.test(mode.value);
    kinds.show(kind);
    for (const [name, pane] of Object.entries(panes)) pane.hidden = name !== kind;
    for (const refresh of refreshers) refresh();
    say("");
    applyMode(previewPlayer, mode.value, ownModes);
    Object.assign(preview, {
      view: view.value,
      autoplay: Boolean(now.options.autoplay),
      step: Number(now.options.step ?? 0),
    });
    if (!now.options.autoplay) preview.pause();
  }

  const choices = h(
    "div",
    { class: "row" },
    h("label", { class: "field" }, SHARE.opensIn, mode),
    view,
    moment.node,
    autoplay.node,
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "share", "aria-labelledby": "share-title" },
    h(
      "div",
      { class: "share-head" },
      h("h2", { id: "share-title" }, SHARE.title),
      kinds.node,
      button(PAGE.close, () => dialog.close()),
    ),
    h(
      "div",
      { class: "share-body" },
      h("div", { class: "forms" }, choices, ...Object.values(panes), warning, local, message),
      h("section", { class: "preview", "aria-label": SHARE.preview }, preview),
    ),
  );
  const close = () => dialog.close();
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && close());
  // Any new load frees the recording that the dialog reads.
  for (const type of ["load", "error"]) player.host.addEventListener(type, close);
  dialog.addEventListener("close", () => {
    downloads.cancel();
    for (const type of ["load", "error"]) player.host.removeEventListener(type, close);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  update();
}
