// The user's text, its history, and the cases in it. Listeners hear `change` and redraw.

import { ParseError, readCases } from "../core/read.js";
import { intoText, solving, spliced } from "../core/workshop.js";
import { History } from "../model/history.js";
import { LARGE, startWasm } from "../model/load.js";
import { inSlices, PAUSE } from "../model/slices.js";
import { recall, remember } from "./storage.js";

/** @import { Note, Source } from "../core/read.js" */

/**
 * @typedef {object} Version
 * @property {Source} text
 * @property {number} selected The case, from 0.
 * @property {boolean} own Examples, lessons and links are not the user's own, and never replace their draft.
 */

/** Longer text is summarised, not put in the text box or in storage. */
export const LONGEST_SHOWN = 200_000;
/** Reading gives up after this many damaged cases. */
const MOST_ERRORS = 1000;

export class Workspace extends EventTarget {
  /** Each in the judge's format, or its error. @type {(string | ParseError)[]} */
  cases = [];
  /** The minutes of each case, as they become known. @type {(number | null | undefined)[]} */
  answers = [];
  /** @type {Note[]} */
  notes = [];
  /** False while `cases` is still being filled. */
  isRead = false;
  /** Whether the text would survive a reload. */
  saved = true;
  #controller;
  /** The chosen case as the editor left it, which the text may not yet say or reading have reached. @type {{ dungeon: string, isWritten: boolean } | null} */
  #edited = null;
  /** @type {History<Version>} */
  #history;
  #reading = new AbortController();
  /** @type {Promise<void>} */
  #read = Promise.resolve();

  /** @param {import("../model/controller.js").Controller} controller */
  constructor(controller) {
    super();
    this.#controller = controller;
    this.#history = new History(/** @type {Version} */ ({ text: recall().draft ?? "", selected: 0, own: true }));
  }

  get version() {
    return this.#history.present;
  }

  /** The chosen case in the judge's format, unless it is damaged or not yet read. */
  get dungeon() {
    const found = this.#edited?.dungeon ?? (this.isRead && this.cases[this.version.selected]);
    return typeof found === "string" ? found : null;
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#history.can(way);
  }

  /** The draft that the text on show has pushed aside, if any. */
  get otherDraft() {
    const { draft, earlierDraft } = recall();
    return [draft, earlierDraft].find((text) => text?.trim() && text !== this.version.text);
  }

  /**
   * @param {Source} text
   * @param {{ own?: boolean, selected?: number, merge?: boolean, edited?: string, replaces?: boolean }} [how]
   *   `merge` joins the last undo step, `edited` is the chosen case if the editor wrote it, `replaces` is other work and not a change to this.
   */
  write(text, { own = true, selected = 0, merge = false, edited, replaces = false } = {}) {
    const setsDraftAside = replaces || !this.version.own;
    this.#history.push({ text, selected, own }, merge);
    this.#save(setsDraftAside);
    this.reread(edited);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const wasOwn = this.version.own;
    if (!this.#history.travel(way)) return;
    this.#save(!wasOwn);
    this.reread();
  }

  /** @param {number} selected */
  select(selected) {
    this.#history.present = { ...this.version, selected };
    this.#edited = null;
    this.#show();
    this.#announce();
  }

  /**
   * @param {string} dungeon The chosen case, changed.
   * @param {{ merge?: boolean, isSketch?: boolean }} [how] A sketch is shown but not yet written, which takes long in a long text.
   */
  edit(dungeon, { merge, isSketch } = {}) {
    const { text, selected } = this.version;
    if (!isSketch) return this.write(spliced(dungeon, text, selected), { selected, merge, edited: dungeon });
    this.#edited = { dungeon, isWritten: false };
    this.#show();
  }

  keepSketch() {
    if (this.#edited?.isWritten === false) this.edit(this.#edited.dungeon);
  }

  /** Every case in the judge's format, or null if one is damaged. */
  cleanText() {
    return this.cases.some((found) => found instanceof ParseError) ? null : `${this.cases.join("")}0 0 0\n`;
  }

  /** @param {boolean} setsDraftAside */
  #save(setsDraftAside) {
    const { text, own } = this.version;
    const { draft } = recall();
    const aside = setsDraftAside && draft?.trim() && draft !== text ? { earlierDraft: draft } : {};
    this.saved =
      !own || (typeof text === "string" && text.length <= LONGEST_SHOWN && remember({ draft: text, ...aside }));
  }

  /** @param {string} [edited] */
  reread(edited) {
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#edited = edited ? { dungeon: edited, isWritten: true } : null;
    Object.assign(this, { cases: [], answers: [], notes: [], isRead: false });
    const { signal } = this.#reading;
    this.#read = startWasm().then(() => inSlices(this.#readAll(), signal));
    const tell = () => this.dispatchEvent(new Event("answers"));
    // The player reports a failure to read. Running out of memory leaves the other answers blank.
    this.#read.then(() => inSlices(this.#solveAll(), signal, tell)).then(tell, () => {});
    this.#show();
    this.#announce();
  }

  *#readAll() {
    const { version, cases, notes } = this;
    let errors = 0;
    if (version.text.length > LARGE) yield PAUSE;
    for (const found of typeof version.text !== "string" || version.text.trim() ? readCases(version.text, notes) : []) {
      cases.push(found instanceof ParseError ? found : intoText(found));
      if (found instanceof ParseError && ++errors === MOST_ERRORS) break;
      yield;
    }
    this.version.selected = Math.max(0, Math.min(this.version.selected, cases.length - 1));
    this.isRead = true;
    this.#announce();
  }

  *#solveAll() {
    const { cases, answers } = this;
    for (const found of cases.length > 1 ? cases : []) {
      answers.push(found instanceof ParseError ? undefined : yield* solving(found));
      yield;
    }
  }

  #show() {
    /** @type {import("../model/controller.js").Opener} */
    const open = async (_, onProgress) => {
      if (!this.dungeon && this.version.text.length > LONGEST_SHOWN) onProgress(0);
      if (!this.dungeon) await this.#read;
      const found = this.dungeon ?? this.cases[this.version.selected];
      if (found instanceof ParseError) throw found;
      return { text: found ?? "" };
    };
    this.#controller.load(open, { isEdit: this.#controller.state.mode === "edit" });
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
