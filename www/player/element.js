// <dungeon-bfs>: the public face of a player. `public.d.ts` documents it.

import { DEFAULTS, OPTION_NAMES, readOptions } from "../model/options.js";
import { Player } from "./player.js";
import { requestFor } from "./source.js";
import { ERRORS } from "./strings.js";

export const TAG = "dungeon-bfs";

const SOURCES = ["map", "src"];
const PROPERTIES = ["text", ...SOURCES, ...OPTION_NAMES];

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/** The page and the fences reach past the public names. @param {Element} element */
export const playerOf = (element) => /** @type {Player} */ (players.get(element));

/** Words on a fence's options line that are not options. @type {WeakMap<Element, string[]>} */
export const unknownOptions = new WeakMap();

/** A class declaration would touch the DOM at import, which a server-side render cannot. */
function createElementClass() {
  return class DungeonElement extends HTMLElement {
    static observedAttributes = [...SOURCES, ...OPTION_NAMES];
    #player = new Player(this);
    #text = "";
    #children = new MutationObserver(
      () => this.#text || this.getAttribute("map") || this.getAttribute("src") || this.#load(),
    );

    constructor() {
      super();
      players.set(this, this.#player);
    }

    connectedCallback() {
      // A property that was set before the script arrived hides its accessor.
      for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#children.observe(this, { childList: true, characterData: true, subtree: true });
      this.#player.presence.start(this.#player.shell.stages);
      this.#configure();
      if (!this.#player.loader.used) this.#load();
    }

    disconnectedCallback() {
      // A move disconnects and connects in one go, and should keep everything.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#children.disconnect();
        this.#player.presence.stop();
        this.#player.unload();
      });
    }

    /** @type {(name: string, before: string | null, value: string | null) => void} */
    attributeChangedCallback(name, before, value) {
      this.#configure();
      if (name === "step" && value !== null) this.#player.seek(this.#player.options.step);
      if (before !== value && (name === "case" || SOURCES.includes(name))) this.#load();
    }

    #configure() {
      const { options, bad } = readOptions((name) => this.getAttribute(name));
      const unknown = unknownOptions.get(this) ?? [];
      this.#player.configure(options, [...bad.map(ERRORS.badOption), ...unknown.map(ERRORS.unknownOption)]);
    }

    #load() {
      this.#player.loader.load(requestFor(this, this.#text, () => this.#player.options.case));
    }

    get text() {
      return this.#text;
    }

    set text(text) {
      this.#text = String(text ?? "");
      this.#load();
    }

    get step() {
      return this.#player.step;
    }

    set step(step) {
      this.#player.seek(String(step) === "end" ? Infinity : Number(step));
    }

    get stepCount() {
      return this.#player.recording?.stepCount ?? 0;
    }

    get minutes() {
      return this.#player.recording?.minutes ?? null;
    }

    get paused() {
      return !this.#player.playback?.playing;
    }

    get ready() {
      return this.#player.loader.ready;
    }

    play() {
      this.#player.play();
    }

    pause() {
      this.#player.pause();
    }
  };
}

/** Every attribute but `step` is also a property that reflects it. @param {CustomElementConstructor} element */
function reflectAttributes(element) {
  for (const name of [...SOURCES, ...OPTION_NAMES.filter((name) => name !== "step")]) {
    const option = /** @type {keyof typeof DEFAULTS} */ (name);
    const isSwitch = typeof DEFAULTS[option] === "boolean";
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get() {
        return option in DEFAULTS ? playerOf(this).options[option] : (this.getAttribute(name) ?? "");
      },
      set(value) {
        if (isSwitch ? !value && value !== "" : value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, isSwitch ? "" : value);
      },
    });
  }
}

/** Does nothing if the script has been loaded before. */
export function defineElement() {
  if (customElements.get(TAG)) return;
  const element = createElementClass();
  reflectAttributes(element);
  customElements.define(TAG, element);
}
