import { learn } from "./learn.js";
import { WATCH } from "./mode.js";
import { predict } from "./predict.js";
import { puzzle } from "./puzzle.js";

/** @type {Record<import("../../model/options.js").Options["mode"], import("./mode.js").ModeFactory>} */
export const MODES = { watch: () => WATCH, learn, predict, puzzle };
