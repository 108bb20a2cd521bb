// Turns a source into a recording. The latest load wins.

import { cellCount, cellIn } from "../core/cells.js";
import { ParseError } from "../core/read.js";
import { Recording } from "../core/recording.js";
import { init } from "../core/wasm.js";
import { inSlices, yieldToBrowser } from "../model/slices.js";
import { messageOf } from "./dom.js";
import { capitalised, ERRORS } from "./strings.js";

/**
 * @typedef {object} Request
 * @property {(signal: AbortSignal, working: () => void) => Promise<import("../core/read.js").Dungeon | null>} open The loader frees what it gives.
 * @property {string} [text] Shown if the load fails, so that nothing is lost.
 * @property {boolean} [keep] An edit: the mode and the camera stay.
 */
/** @typedef {{ message: string, text: string, cause: unknown }} Failure */
/**
 * @typedef {object} Listener
 * @property {(share: number) => void} progress
 * @property {() => void} makeRoom A large dungeon is coming: let go of the old one first.
 * @property {(recording: Recording | null, request: Request) => void} loaded
 * @property {(failure: Failure) => void} failed
 */

/** How much of a failed load's text is shown. */
export const LONGEST_FALLBACK = 20_000;
const LARGE = 1 << 21;

/** @type {(cause: unknown, text?: string) => Failure} */
export function failureFrom(cause, text = "") {
  return { message: cause instanceof ParseError ? ERRORS.damaged(cause) : capitalised(messageOf(cause)), text, cause };
}

export class Loader {
  /** Settles with the current load. One that is overtaken follows the load that overtook it. @type {Promise<void>} */
  ready = Promise.resolve();
  pending = false;
  /** Whether a load has been asked for since the last `cancel`. */
  used = false;
  #listener;
  #current = new AbortController();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  cancel() {
    this.#current.abort();
    this.pending = this.used = false;
  }

  /** @param {Request} request */
  load(request) {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.pending = this.used = true;
    /** @type {Promise<void>} */
    const ready = this.#record(request, signal).then(
      (recording) => {
        if (signal.aborted) {
          recording?.free();
          return follow();
        }
        this.pending = false;
        this.#listener.loaded(recording, request);
      },
      (cause) => {
        if (signal.aborted) return follow();
        this.pending = false;
        this.#listener.failed(failureFrom(cause, request.text));
        throw cause;
      },
    );
    const follow = () => (this.ready === ready ? undefined : this.ready);
    // The player shows the failure, so nobody is obliged to await it.
    ready.catch(() => {});
    this.ready = ready;
  }

  /** @type {(request: Request, signal: AbortSignal) => Promise<Recording | null>} */
  #record = async (request, signal) => {
    // Attributes that are set together make one load.
    await null;
    signal.throwIfAborted();
    const dungeon = await request.open(signal, () => this.#listener.progress(0));
    if (!dungeon) return null;
    /** @type {Recording | undefined} */
    let recording;
    try {
      signal.throwIfAborted();
      const isLarge = cellCount(cellIn(dungeon.outline(), 0)) > LARGE;
      if (isLarge && !request.keep) this.#listener.makeRoom();
      const made = new Recording(dungeon);
      recording = made;
      if (isLarge) await yieldToBrowser();
      await inSlices(
        () => made.record(),
        signal,
        () => this.#listener.progress(made.progress),
      );
      return made;
    } catch (error) {
      recording?.free();
      throw error;
    } finally {
      dungeon.free();
    }
  };
}

/** Starts the wasm, or fails with the fix. */
export const startWasm = () =>
  init().catch(() => {
    throw new Error(ERRORS.noWasm);
  });
