// The user's text, its undo history and the draft that keeps it. It feeds the chosen case to the controller.
// Listeners hear `change` after anything. Before that, `text` tells of a new text: whether it `isChange` to the last one,
// and whether it `hasCaret` because someone is typing.

import { spliced } from "../core/workshop.js";
import { newId } from "./drafts.js";
import { History } from "./history.js";
import { LARGE, startWasm } from "./load.js";
import { Reading } from "./reading.js";
import { inSlices } from "./slices.js";

/** @import { Entry } from "./drafts.js" */

/** An entry, with the text that was last stored for it. Undo never rewrites one that has been left. @typedef {{ entry: Entry, text?: string, isLeft?: boolean }} Draft */
/** An example or a link has no draft until it is changed. `selected` is the case, from 0. @typedef {{ text: string, selected: number, draft: Draft | null }} Version */

export class Workspace extends EventTarget {
  reading = new Reading("");
  #history = new History(/** @type {Version} */ ({ text: "", selected: 0, draft: null }));
  #controller;
  /** The chosen case as the editor left it, which the text may not yet say or reading have reached. @type {{ dungeon: string, isSketch?: boolean } | null} */
  #edited = null;
  #work = new AbortController();
  #read = Promise.resolve();

  /**
   * @param {import("./controller.js").Controller} controller
   * @param {import("./drafts.js").Drafts} drafts
   * @param {string} tab Tells this tab's drafts from the others'.
   */
  constructor(controller, drafts, tab) {
    super();
    this.#controller = controller;
    this.drafts = drafts;
    this.tab = tab;
  }

  get version() {
    return this.#history.present;
  }

  /** The chosen case in the judge's format, unless it is damaged or not yet read. */
  get dungeon() {
    return (
      this.#edited?.dungeon ?? (this.reading.isDone ? this.reading.cases[this.version.selected]?.dungeon : undefined)
    );
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#history.can(way);
  }

  /** Another text, in a new draft if it has an origin. @type {(text: string, how?: Partial<Pick<Entry, "origin" | "name" | "selected">>) => void} */
  start(text, { origin, name, selected = 0 } = {}) {
    const draft = origin ? { entry: { id: newId(), tab: this.tab, origin, name, changed: 0 } } : null;
    // A text box has only one kind of line end.
    this.restore({ text: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, selected, draft });
  }

  /** @param {Version} version */
  restore(version) {
    const before = this.version;
    this.#history.push({ ...version }, !before.text && !this.can("undo"));
    this.#adopt(before, {});
  }

  /** A draft from the list, unless its text has gone. @type {(entry: Entry) => Promise<Version | undefined>} */
  async fetch(entry) {
    const text = await this.drafts.text(entry.id).catch(() => undefined);
    if (text !== undefined) return { text, selected: entry.selected ?? 0, draft: { entry, text, isLeft: true } };
  }

  /** @param {string} id */
  remove(id) {
    if (this.version.draft?.entry.id === id) this.start("");
    return this.drafts.remove(id);
  }

  /**
   * A change to this text.
   * @param {string} text
   * @param {{ origin: Entry["origin"], isNew?: boolean, merge?: boolean, caret?: number, edited?: string }} how
   *   `isNew` keeps the text as it was in a draft of its own. `merge` joins the last undo step. The case at `caret` is shown.
   */
  change(text, { origin, isNew, merge, ...how }) {
    const before = this.version;
    const draft = (!isNew && before.draft) || { entry: { id: newId(), tab: this.tab, origin, changed: 0 } };
    if (draft === before.draft) draft.entry = { ...draft.entry, isEdited: true };
    this.#history.push({ text, selected: before.selected, draft }, merge);
    this.#adopt(before, { ...how, isChange: true });
  }

  /**
   * @param {string} dungeon The chosen case, changed.
   * @param {{ merge?: boolean, isNew?: boolean, isSketch?: boolean }} [how] A sketch is shown but not yet written, which takes long in a long text.
   */
  edit(dungeon, { isSketch, ...how } = {}) {
    const { text, selected } = this.version;
    if (!isSketch) return this.change(spliced(dungeon, text, selected), { ...how, origin: "drawn", edited: dungeon });
    this.#edited = { dungeon, isSketch };
    this.#show();
  }

  keepSketch() {
    if (this.#edited?.isSketch) this.edit(this.#edited.dungeon);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const before = this.version;
    if (this.#history.travel(way))
      this.#adopt(before, { isChange: before.draft === this.version.draft, isTravel: true });
  }

  /** @param {number} selected */
  select(selected) {
    if (selected === this.version.selected) return;
    this.keepSketch();
    this.#choose(selected);
    this.#edited = null;
    this.#show();
    this.#announce();
  }

  /** @param {number} selected */
  #choose(selected) {
    const { draft } = Object.assign(this.version, { selected });
    if (draft) this.drafts.annotate(draft.entry.id, { selected });
  }

  /** @type {(before: Version, how: { isChange?: boolean, isTravel?: boolean, caret?: number, edited?: string }) => void} */
  #adopt(before, { isChange, isTravel, caret, edited }) {
    if (before.draft && before.draft !== this.version.draft) before.draft.isLeft = true;
    this.#save(Boolean(isChange && !isTravel));
    this.#edited = edited ? { dungeon: edited } : null;
    this.#reread(caret);
    this.#show();
    this.dispatchEvent(new CustomEvent("text", { detail: { isChange, hasCaret: caret !== undefined } }));
    this.#announce();
  }

  /** @param {boolean} isEdit Otherwise the text has come back, by undo or by Back. */
  #save(isEdit) {
    const { text, draft, selected } = this.version;
    const isCurrent = draft && this.drafts.isCurrent(draft.entry);
    if (!draft || !/\S/.test(text) || (isCurrent && text === draft.text)) return;
    // Another tab's text, a newer one, or one that was left, stays as it is: this one goes on in a copy.
    const isOwn = isCurrent && draft.entry.tab === this.tab && (isEdit || !draft.isLeft);
    const id = isOwn ? draft.entry.id : newId();
    const entry = { ...draft.entry, id, tab: this.tab, revision: newId(), changed: Date.now(), selected };
    Object.assign(draft, { entry, text, isLeft: false });
    this.drafts.save(entry, text).then(() => this.#announce());
  }

  /** @param {number} [caret] */
  #reread(caret) {
    this.#work.abort();
    this.#work = new AbortController();
    const [{ signal }, reading] = [this.#work, new Reading(this.version.text)];
    const tell = () => this.#announce();
    this.reading = reading;
    this.#read = (async () => {
      await startWasm();
      await inSlices(reading.read(), signal);
      signal.throwIfAborted();
      const selected =
        caret === undefined ? Math.min(this.version.selected, reading.cases.length - 1) : reading.caseAt(caret).nth;
      if (Math.max(0, selected) !== this.version.selected) this.#choose(Math.max(0, selected));
      tell();
    })();
    // The player reports a failure to read. Running out of memory leaves the other answers blank.
    this.#read
      .then(() => inSlices(reading.solve(reading.cases.length > 1 ? Infinity : 0), signal, tell))
      .then(tell, () => {});
  }

  #show() {
    /** @type {import("./controller.js").Opener} */
    const open = async (_, onProgress) => {
      if (!this.#edited && !this.reading.isDone && this.version.text.length > LARGE) onProgress(0);
      if (!this.#edited) await this.#read;
      const { error } = this.reading.cases[this.version.selected] ?? {};
      if (error && !this.#edited) throw error;
      return { text: this.dungeon ?? "" };
    };
    this.#controller.load(open, { isEdit: this.#controller.state.mode === "edit" });
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
