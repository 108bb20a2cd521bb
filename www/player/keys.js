// The keyboard. The player hears it only while it has the focus.

import { OFFSETS } from "../core/cells.js";
import { clamp } from "../model/clamp.js";

/** @import { Cell, Direction } from "../core/cells.js" */
/** @import { Player } from "./player.js" */

export const ZOOM_STEP = 1.6;
const TURN_STEP = Math.PI / 12;

/** @type {Record<string, Direction | undefined>} */
const DIRECTIONS = { ArrowLeft: "west", ArrowRight: "east", ArrowUp: "north", ArrowDown: "south", d: "down", u: "up" };

/** @type {Record<string, ((player: Player) => void) | undefined>} */
const TRANSPORT = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.stepBy(-1),
  ArrowRight: (player) => player.stepBy(1),
  PageUp: (player) => player.stepBy(-1),
  PageDown: (player) => player.stepBy(1),
  Home: (player) => player.scrub(0),
  End: (player) => player.scrub(Infinity),
};

/** @type {Record<string, ((player: Player) => unknown) | undefined>} */
const CAMERA = {
  "+": ({ stage }) => stage.zoom(ZOOM_STEP),
  "=": ({ stage }) => stage.zoom(ZOOM_STEP),
  "-": ({ stage }) => stage.zoom(1 / ZOOM_STEP),
  0: ({ stage }) => Object.assign(stage.camera, { zoom: 1, floor: null }),
  v: ({ host, options }) => host.setAttribute("view", options.view === "stack" ? "floors" : "stack"),
  "[": ({ stage }) => (stage.camera.turn += TURN_STEP),
  "]": ({ stage }) => (stage.camera.turn -= TURN_STEP),
};

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function handleKey(player, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isPaging = key === "PageUp" || key === "PageDown";
  const isTyping = target.matches("select, textarea, input:not([type=range], [type=checkbox])") && !isPaging;
  const isPressing = (key === " " || key === "Enter") && target.matches("button, summary, a, [type=checkbox]");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping || isPressing) return;
  if (act(player, key, event.shiftKey)) {
    event.preventDefault();
    // A slide deck around the player listens for the same keys.
    event.stopPropagation();
    player.changed();
  }
}

/** True if the key was used. @type {(player: Player, key: string, shift: boolean) => boolean} */
function act(player, key, shift) {
  const { mode, recording, pointed } = player;
  if (!mode || !recording) return false;
  const direction = DIRECTIONS[key];
  const from = pointed ?? mode.focus?.() ?? player.summary?.cell ?? recording.start;
  const picks = Boolean(mode.pick && !mode.walk && !mode.transport());
  if (direction && mode.walk && !player.exploring && mode.walk(direction)) return true;
  if (direction && (player.exploring || picks)) {
    const to = /** @type {Cell} */ (
      from.map((side, axis) => clamp(side + OFFSETS[direction][axis], 0, recording.size[axis] - 1))
    );
    if (shift) mode.drag?.(from, to);
    player.explore(to);
  } else if (picks && (key === "Enter" || key === " ")) {
    player.explore(from);
    if (pointed) mode.pick?.(pointed);
  } else if (key === "Enter" || (key === "Escape" && player.exploring)) {
    player.explore(player.exploring ? null : from);
  } else {
    const action = (mode.transport() && TRANSPORT[key]) || CAMERA[key];
    action?.(player);
    return Boolean(action ?? mode.key?.(key));
  }
  return true;
}
