// The user's text, its history, and the cases in it. Listeners hear `change` and redraw.

import { ParseError, readCases, toBytes } from "../core/read.js";
import { STEPS_PER_CALL } from "../core/recording.js";
import { History } from "../model/history.js";
import { inSlices, yieldToBrowser } from "../model/slices.js";
import { startWasm } from "../player/loader.js";
import { recall, remember } from "./storage.js";

/** @import { Dungeon, Note, Source } from "../core/read.js" */

/**
 * @typedef {object} Version
 * @property {Source} text
 * @property {number} selected The case, from 0.
 * @property {boolean} own Examples, lessons and links are not the user's own, and never replace their draft.
 */

/** Longer text is summarised, not put in the text box or in storage. */
export const LONGEST_SHOWN = 200_000;
const HISTORY_BYTES = 150_000_000;
/** Reading gives up after this many damaged cases. */
const MOST_ERRORS = 1000;

export class Workspace extends EventTarget {
  /** @type {(Dungeon | ParseError)[]} */
  cases = [];
  /** The minutes of each case, as they become known. @type {(number | null | undefined)[]} */
  answers = [];
  /** @type {Note[]} */
  notes = [];
  /** False while `cases` is still being filled. */
  isRead = false;
  /** Whether the text would survive a reload. */
  saved = true;
  #player;
  /** @type {History<Version>} */
  #history;
  #reading = new AbortController();
  /** @type {Promise<void>} */
  #read = Promise.resolve();

  /** @param {import("../player/player.js").Player} player */
  constructor(player) {
    super();
    this.#player = player;
    const draft = recall().draft ?? "";
    this.#history = new History(
      /** @type {Version} */ ({ text: draft, selected: 0, own: true }),
      (version) => version.text.length,
      HISTORY_BYTES,
    );
  }

  get version() {
    return this.#history.present;
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return way === "undo" ? this.#history.canUndo : this.#history.canRedo;
  }

  /** The draft that the text on show has pushed aside, if any. */
  get otherDraft() {
    const { draft, earlierDraft } = recall();
    return [draft, earlierDraft].find((text) => text?.trim() && text !== this.version.text);
  }

  /**
   * @param {Source} text
   * @param {{ own?: boolean, selected?: number, merge?: boolean, keep?: boolean, replaces?: boolean }} [how]
   *   `merge` joins the last undo step, `keep` holds the mode and camera, `replaces` is other work and not a change to this.
   */
  write(text, { own = true, selected = 0, merge = false, keep = false, replaces = false } = {}) {
    const setsDraftAside = replaces || !this.version.own;
    this.#history.push({ text, selected, own }, merge);
    this.#save(setsDraftAside);
    this.reread(keep);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const wasOwn = this.version.own;
    if (!this.#history.travel(way)) return;
    this.#save(!wasOwn);
    this.reread(Boolean(this.#player.mode?.stroke));
  }

  /** @param {number} selected */
  select(selected) {
    this.#history.present = { ...this.version, selected };
    this.#show(false);
    this.#announce();
  }

  /** @type {(dungeon: Dungeon, merge: boolean) => void} */
  replaceCase = (dungeon, merge) => {
    const { text, selected } = this.version;
    this.write(dungeon.spliceInto(toBytes(text), selected), { selected, merge, keep: true });
  };

  /** Every case in the judge's format, or null if one is damaged. */
  cleanText() {
    const texts = this.cases.flatMap((found) => (found instanceof ParseError ? [] : [found.text()]));
    return texts.length === this.cases.length ? `${texts.join("")}0 0 0\n` : null;
  }

  /** @param {boolean} setsDraftAside */
  #save(setsDraftAside) {
    const { text, own } = this.version;
    const { draft } = recall();
    const aside = setsDraftAside && draft?.trim() && draft !== text ? { earlierDraft: draft } : {};
    this.saved =
      !own || (typeof text === "string" && text.length <= LONGEST_SHOWN && remember({ draft: text, ...aside }));
  }

  reread(keep = false) {
    this.#reading.abort();
    this.#reading = new AbortController();
    for (const found of this.cases) if (!(found instanceof ParseError)) found.free();
    Object.assign(this, { cases: [], answers: [], notes: [], isRead: false });
    const { signal } = this.#reading;
    this.#read = this.#readAll(signal);
    // The player reports a failure to read. Running out of memory leaves the other answers blank.
    this.#read.then(() => this.#solveAll(signal)).catch(() => {});
    this.#show(keep);
    this.#announce();
  }

  /** @param {AbortSignal} signal */
  async #readAll(signal) {
    const { text } = this.version;
    await startWasm();
    if (text.length > LONGEST_SHOWN) await yieldToBrowser();
    signal.throwIfAborted();
    const { cases, notes } = this;
    const reader = readCases(text, notes);
    let errors = 0;
    const next = () => {
      const found = reader.next().value;
      if (found) cases.push(found);
      return !found || (found instanceof ParseError && ++errors === MOST_ERRORS);
    };
    if (typeof text !== "string" || text.trim()) await inSlices(next, signal).finally(() => reader.return());
    signal.throwIfAborted();
    this.version.selected = Math.max(0, Math.min(this.version.selected, cases.length - 1));
    this.isRead = true;
    this.#announce();
  }

  /** @param {AbortSignal} signal */
  async #solveAll(signal) {
    const { cases, answers } = this;
    if (cases.length < 2 || signal.aborted) return;
    /** @type {import("wasm-glue").Steps | undefined} */
    let steps;
    const next = () => {
      const found = cases[answers.length];
      if (found instanceof ParseError) answers.push(undefined);
      else {
        steps ??= found.search();
        if (!steps.skip(STEPS_PER_CALL)) return false;
        answers.push(steps.minutes() ?? null);
        steps.free();
        steps = undefined;
      }
      return answers.length === cases.length;
    };
    await inSlices(next, signal, () => this.dispatchEvent(new Event("answers"))).finally(() => steps?.free());
    this.dispatchEvent(new Event("answers"));
  }

  /** @param {boolean} keep */
  #show(keep) {
    this.#player.loader.load({
      keep,
      open: async (signal, working) => {
        if (this.version.text.length > LONGEST_SHOWN && !this.isRead) working();
        await this.#read;
        if (this.version.text.length > LONGEST_SHOWN) await yieldToBrowser();
        signal.throwIfAborted();
        const found = this.cases[this.version.selected];
        if (found instanceof ParseError) throw found;
        return found?.share() ?? null;
      },
    });
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
