// Starts the wasm, which the bundle carries as text: `fetch` fails under file:// and a strict CSP.

import packedWasm from "#wasm-bytes";
import startGlue from "#wasm-glue";
import { unpack } from "./unpack.js";

/** @type {Promise<void> | undefined} */
let starting;
let started = false;

/** Every player on a page shares the one instance. */
export function init() {
  starting ??= (async () => {
    await startGlue(unpack(packedWasm));
    started = true;
  })();
  return starting;
}

export const isStarted = () => started;
