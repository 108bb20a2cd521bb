// What the player shows at this moment: its scene, and its line of status.

import { sameCell } from "../core/cells.js";
import { ALL_LOOKS } from "../core/recording.js";
import { LONGEST_PATH } from "../draw/render.js";
import { stillScene } from "../draw/scene.js";
import { PLAYER } from "./strings.js";

/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {import("../core/recording.js").Recording} recording
 * @param {import("../model/playback.js").Playback} playback
 * @param {import("./modes/mode.js").Mode} mode
 */
export function sceneOf(player, recording, playback, mode) {
  const { step, look, ease, reveal } = playback;
  const { pointed, summary } = player;
  const scene = { ...stillScene(recording, step), look, ease, reveal };
  if (summary?.cell && (step < recording.stepCount || look < ALL_LOOKS))
    scene.marks.push({ kind: "current", cell: summary.cell });
  if (pointed && mode.searched() && recording.describe(playback, pointed).minute !== null) {
    scene.trail = recording.wayTo(pointed, LONGEST_PATH);
  }
  mode.dress?.(scene);
  if (scene.reveal === 1) scene.marks = scene.marks.concat(player.marks);
  if (pointed) {
    const [floor, row, col] = pointed;
    scene.marks.push({ kind: "pointer", cell: pointed });
    for (const near of [floor - 1, floor + 1]) scene.marks.push({ kind: "echo", cell: [near, row, col] });
  }
  return scene;
}

/** @param {Player} player */
export function describePointed({ pointed, recording, playback, summary, mode }) {
  if (!pointed || !recording || !playback || !mode) return null;
  const places = { start: recording.start, exit: recording.exit, current: mode.searched() ? summary?.cell : null };
  const roles = /** @type {const} */ (["start", "exit", "current"]).filter((role) => sameCell(places[role], pointed));
  return PLAYER.cell(
    pointed,
    recording.describe(playback, pointed),
    roles.map((role) => PLAYER.roles[role]),
    mode.searched(),
  );
}

/** @param {Player} player */
export function statusOf({ recording, playback, summary, mode }) {
  const own = mode?.status?.();
  if (own !== undefined || !recording || !playback || !summary) return own ?? "";
  if (playback.atEnd && recording.minutes === null) return PLAYER.trapped(recording.stepCount);
  return PLAYER.status(summary.minute, playback.step, summary.queued);
}
