// The page's modes: the element's four, and two of its own.

import { styleSheet } from "../../player/shell.js";
import styles from "../css/modes.css";
import { PAGE } from "../strings.js";

/** @typedef {keyof typeof PAGE.modes} PageMode */

export const PAGE_MODES = /** @type {PageMode[]} */ (Object.keys(PAGE.modes));

/** @param {import("../../player/player.js").Player} player */
export function addPageStyles(player) {
  player.shell.shadow.adoptedStyleSheets.push(styleSheet(styles));
}

/**
 * @param {import("../../player/player.js").Player} player
 * @param {string} mode
 * @param {Record<string, import("../../player/modes/mode.js").ModeFactory | undefined>} own
 */
export function applyMode(player, mode, own) {
  const factory = Object.hasOwn(own, mode) ? own[mode] : undefined;
  if (!factory) player.host.setAttribute("mode", mode);
  player.usePageMode(factory ?? null);
}
