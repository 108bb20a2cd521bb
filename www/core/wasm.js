// Starts the wasm, which the bundle carries as text: `fetch` fails under file:// and a strict CSP.

import packedWasm from "#wasm-bytes";
import startGlue from "#wasm-glue";

/**
 * Undoes the build's gzip and base64.
 * @param {string} packed
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @type {Promise<void> | undefined} */
let starting;
let started = false;

/** Every player on a page shares the one instance. */
export function init() {
  starting ??= (async () => {
    await startGlue({ module_or_path: await unpack(packedWasm).arrayBuffer() });
    started = true;
  })();
  return starting;
}

export const isStarted = () => started;
