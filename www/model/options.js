// The element's attributes, which are also a fence's options and a link's parameters.

/**
 * @typedef {object} Options
 * @property {number} case
 * @property {number} step `end` is Infinity.
 * @property {boolean} autoplay
 * @property {boolean} loop
 * @property {number} speed
 * @property {(typeof CHOICES.mode)[number]} mode
 * @property {(typeof CHOICES.view)[number]} view
 * @property {(typeof CHOICES.controls)[number]} controls
 * @property {(typeof CHOICES.theme)[number]} theme
 */
/** @typedef {{ name: keyof Options, value: string }} BadOption */

export const CHOICES = /** @type {const} */ ({
  mode: ["watch", "learn", "predict", "puzzle"],
  view: ["floors", "stack"],
  controls: ["full", "minimal", "none"],
  theme: ["auto", "light", "dark"],
});

/** @type {Readonly<Options>} */
export const DEFAULTS = {
  case: 1,
  step: 0,
  autoplay: false,
  loop: false,
  speed: 1,
  mode: "watch",
  view: "floors",
  controls: "full",
  theme: "auto",
};

export const OPTION_NAMES = /** @type {(keyof Options)[]} */ (Object.keys(DEFAULTS));

/**
 * @param {keyof Options} name
 * @param {string} text
 */
function parseOption(name, text) {
  const number = Number(text);
  switch (name) {
    case "autoplay":
    case "loop":
      return /^(false|off|no|0)$/.test(text) ? false : /^(|true|on|yes|1)$/.test(text) || text === name || undefined;
    case "case":
      return Number.isInteger(number) && number >= 1 ? number : undefined;
    case "step":
      return text === "end" ? Infinity : /^\d+$/.test(text) ? number : undefined;
    case "speed":
      return number > 0 && number < Infinity ? number : undefined;
    default:
      return CHOICES[name].find((choice) => choice === text);
  }
}

/**
 * A bad value is listed, and its default is used.
 * @param {(name: string) => string | null} get
 */
export function readOptions(get) {
  const options = { ...DEFAULTS };
  /** @type {BadOption[]} */
  const bad = [];
  for (const name of OPTION_NAMES) {
    const value = get(name);
    if (value === null) continue;
    const parsed = parseOption(name, value.trim().toLowerCase());
    if (parsed === undefined) bad.push({ name, value });
    else Object.assign(options, { [name]: parsed });
  }
  return { options, bad };
}
