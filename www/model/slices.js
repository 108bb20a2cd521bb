// Long work on the main thread, in slices: workers fail under file:// and across origins.

const SLICE_MS = 25;

/** Lets the browser paint and take input. Unlike a timer, it is not slowed in a background tab. */
export function yieldToBrowser() {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Calls `work` until it returns true. Quick work finishes before the next frame.
 * @param {() => boolean} work
 * @param {AbortSignal} signal
 * @param {() => void} [onPause]
 */
export async function inSlices(work, signal, onPause) {
  let since = performance.now();
  while (!work()) {
    if (performance.now() - since < SLICE_MS) continue;
    onPause?.();
    await yieldToBrowser();
    signal.throwIfAborted();
    since = performance.now();
  }
}
