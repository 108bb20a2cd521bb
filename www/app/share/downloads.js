// The Share dialog's buttons that make a file.

import packedScript from "element-script";
import { unpack } from "../../core/wasm.js";
import { button, h, messageOf } from "../../player/dom.js";
import { PAGE, SHARE } from "../strings.js";
import { makeGif, makePng } from "./images.js";
import { offlineFile } from "./snippets.js";
import { printWorksheet } from "./worksheet.js";

const URL_LIFETIME_MS = 60_000;

/** @type {(name: string, content: Blob | string | null) => void} */
function save(name, content) {
  if (!content) return;
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** The page carries the script, because it cannot fetch it under file://. */
const elementScript = () => unpack(packedScript).text();

/**
 * @param {object} dialog
 * @param {() => import("./images.js").Subject} dialog.subject
 * @param {() => import("./snippets.js").Shared} dialog.shared
 * @param {(message: string) => void} dialog.say
 */
export function createDownloads({ subject, shared, say }) {
  const text = () => subject().recording.dungeon.text();
  let exporting = new AbortController();
  const bar = h("progress", { "aria-label": SHARE.exporting });
  const progress = h(
    "div",
    { class: "row", hidden: true },
    bar,
    button(SHARE.cancel, () => exporting.abort()),
  );

  /** @type {(label: string, make: () => unknown, className?: string) => HTMLButtonElement} */
  const action = (label, make, className) => {
    const run = async () => {
      say("");
      try {
        await make();
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "AbortError")) say(messageOf(error));
      }
    };
    return button(label, run, { class: className });
  };

  async function saveGif() {
    if (!progress.hidden) return;
    exporting = new AbortController();
    [progress.hidden, bar.value] = [false, 0];
    try {
      save("dungeon.gif", await makeGif(subject(), exporting.signal, (share) => Object.assign(bar, { value: share })));
    } finally {
      progress.hidden = true;
    }
  }
  const savePng = async () => save("dungeon.png", await makePng(subject(), Number(shared().options.step) || Infinity));
  const saveOffline = async () =>
    save("dungeon.html", offlineFile(shared(), { title: PAGE.name, text: text(), script: await elementScript() }));

  return {
    images: [h("div", { class: "row" }, action(SHARE.gif, saveGif, "primary"), action(SHARE.png, savePng)), progress],
    offline: () => action(SHARE.offline, saveOffline, "primary"),
    script: () => action(SHARE.script, async () => save("dungeon-bfs.js", await elementScript())),
    text: action(SHARE.text, () => save("dungeon.txt", `${text()}0 0 0\n`)),
    worksheet: action(SHARE.worksheet, () => printWorksheet(subject().recording)),
    cancel: () => exporting.abort(),
  };
}
