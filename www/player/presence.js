// What the player needs to know about its place on the page. It watches only while connected.

export class Presence {
  /** Whether any of it is on the screen, and whether it is close enough to be worth a canvas. */
  visible = false;
  near = false;
  #host;
  #changed;
  /** @type {AbortController | undefined} */
  #watching;

  /**
   * @param {HTMLElement} host
   * @param {(now?: boolean) => void} changed With `now`, the picture is needed before the next frame.
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  get reducedMotion() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {Element} resized The element whose size the picture follows. */
  start(resized) {
    this.stop();
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    /** @type {(key: "visible" | "near", rootMargin: string) => IntersectionObserver} */
    const intersection = (key, rootMargin) =>
      new IntersectionObserver(
        (entries) => {
          this[key] = entries[entries.length - 1].isIntersecting;
          this.#changed();
        },
        { rootMargin },
      );
    const observers = [
      new ResizeObserver(() => this.#changed()),
      intersection("visible", "0px"),
      intersection("near", "60%"),
    ];
    for (const [nth, observer] of observers.entries()) {
      observer.observe(nth ? this.#host : resized);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    const watchDensity = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
        once: true,
        signal,
      });
      this.#changed();
    };
    watchDensity();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#changed(), { signal });
    addEventListener("beforeprint", () => this.#changed(true), { signal });
  }

  stop() {
    this.#watching?.abort();
    this.visible = this.near = false;
  }
}
