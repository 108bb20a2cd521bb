// What cells carry when they are large enough: grid lines, discs, minutes and arrows.

import { OFFSETS } from "../core/cells.js";
import { isDark, paleQueued, textOn } from "./palette.js";

/** @import { Patch, Point } from "./layout.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { Detail } from "../core/trace.js" */
/** @typedef {Detail & { at: Point }} Marked */

/** @type {(pen: Pen, scene: Scene, patches: Patch[], details: Detail[]) => void} */
export function drawCells(pen, scene, patches, details) {
  const queued = details.filter((detail) => detail.copies);
  for (const patch of patches) {
    pen.onSheet([patch.floor, patch.row, patch.col], () => drawGrid(pen, patch));
    pen.onSheet([patch.floor, 0, 0], () =>
      drawDiscs(
        pen,
        scene,
        queued.filter(({ cell }) => cell[0] === patch.floor),
      ),
    );
  }
  if (pen.unit < 14 * pen.px) return;
  const all = details.map((detail) => ({ ...detail, at: pen.layout.point(detail.cell) }));
  // The stack is too tight for both the minutes and the route.
  if (!pen.layout.isStack || scene.reveal === 0 || !scene.trace.route.length) drawMinutes(pen, all);
  if (!pen.layout.isStack && !scene.isKey) drawJoins(pen, scene, all);
}

/** @type {(pen: Pen, patch: Patch) => void} */
function drawGrid({ context, layout, palette, px }, { rows, cols }) {
  const hair = Math.max(1, Math.floor(px)) / Math.hypot(...layout.across);
  // On paper the rock is pale, and the lines must still show.
  context.fillStyle = isDark(palette.rock) ? palette.rock : palette.text;
  context.globalAlpha = isDark(palette.rock) ? 0.22 : 0.5;
  for (let row = 1; row < rows; row++) context.fillRect(0, row, cols, hair);
  for (let col = 1; col < cols; col++) context.fillRect(col, 0, hair, rows);
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, scene: Scene, queued: Detail[]) => void} */
function drawDiscs(pen, scene, queued) {
  const grown = 1 - (1 - scene.ease) ** 3;
  for (const isPale of [false, true]) {
    for (const { cell, minute, isFresh } of queued) {
      if (minute >= scene.paleFrom === isPale)
        pen.circle([cell[2] + 0.5, cell[1] + 0.5], 0.4 * (isFresh ? 0.3 + 0.7 * grown : 1));
    }
    const fill = isPale ? paleQueued(pen.palette) : pen.palette.queued;
    pen.paint(fill, pen.palette.frontier, Math.min(0.12, (1.5 * pen.px) / pen.unit));
  }
}

/** @type {(pen: Pen, cells: Marked[]) => void} */
function drawMinutes(pen, cells) {
  const size = pen.numberSize(cells.reduce((largest, cell) => Math.max(largest, cell.minute), 0));
  if (!size) return;
  const [onDone, onQueued] = [textOn(pen.palette.far), textOn(pen.palette.queued)];
  pen.font(size, 500);
  for (const { at, copies, minute } of cells) if (!copies) pen.write(minute, at, onDone);
  pen.font(size, 700);
  for (const { at, copies, minute } of cells) {
    // A mistaken search may hold several copies of a cell, with no one minute among them.
    if (copies) pen.write(copies > 99 ? "99+" : copies > 1 ? `×${copies}` : minute, at, onQueued);
  }
}

/** Where the search changed floor and, if asked, where each cell came from. @type {(pen: Pen, scene: Scene, cells: Marked[]) => void} */
function drawJoins(pen, scene, cells) {
  const { unit } = pen;
  const reach = Math.min(unit * 0.11, 3 * pen.px + unit * 0.035);
  for (const { at, parent, joinsAbove, joinsBelow } of cells) {
    const [x, y] = at;
    if (joinsAbove) pen.triangle([x + unit * 0.33, y - unit * 0.34], [0, -reach]);
    if (joinsBelow) pen.triangle([x + unit * 0.33, y + unit * 0.36], [0, reach]);
    const [, down, across] = OFFSETS[parent] ?? [0, 0, 0];
    if (scene.arrows && (down || across)) {
      pen.triangle([x + across * unit * 0.48, y + down * unit * 0.48], [across * reach * 1.25, down * reach * 1.25]);
    }
  }
  pen.paint(textOn(pen.palette.far));
}
