// Arranges the floors for the largest cells: side by side, or stacked. All lengths are device pixels.

import { clamp } from "../model/clamp.js";

/** @import { Size } from "../core/cells.js" */
/** @import { Camera, Point, Screen, Viewpoint } from "./layout.js" */

/**
 * @typedef {object} Arrangement
 * @property {Point} across One col further east.
 * @property {Point} down One row further south.
 * @property {number} unit The side of an upright square that suits a cell.
 * @property {number} width Of the whole picture.
 * @property {number} height
 * @property {(nth: number) => Point} corner The north-west corner of the nth sheet.
 * @property {"full" | "number" | "none"} labels
 */

export const DEFAULT_TURN = 0.42;
export const RULER = 18;
const LARGEST_CELL = 104;
/** A floor of 1 × 4096 is stretched to this thickness, so that it can be seen. */
const THINNEST_SHEET = 16;

/** The room around a sheet, from the most generous. `least` is the narrowest sheet that deserves it. */
const TRIMS = /** @type {const} */ ([
  { labels: "full", least: 84, above: 20, beside: 56, gap: 18 },
  { labels: "number", least: 20, above: 13, beside: 22, gap: 5 },
  { labels: "none", least: 0, above: 0, beside: 0, gap: 2 },
]);
/** @typedef {(typeof TRIMS)[number]} Trim */

/** Whole pixels keep the grid sharp; below two, rounding would waste most of the screen. @param {number} cell */
const whole = (cell) => (cell >= 2 ? Math.floor(cell) : cell);

/**
 * The number of columns, and the trim, that give the largest cells.
 * @param {number} count Of sheets.
 * @param {number} sheetWidth In cells.
 * @param {number} ratio
 * @param {(columns: number, trim: Trim) => number} cellWith
 */
function bestFit(count, sheetWidth, ratio, cellWith, penalty = 0) {
  const fits = TRIMS.map((trim) => {
    let best = { trim, columns: 1, cell: 0, score: 0 };
    for (let columns = 1; columns <= count; columns++) {
      const cell = Math.min(cellWith(columns, trim), LARGEST_CELL * ratio);
      // Equal cells go to the wider arrangement, which makes an embed shorter.
      const score = cell / columns ** penalty;
      if (score >= best.score) best = { trim, columns, cell, score };
    }
    return best;
  });
  // Labels are worth a little size, but not a lot.
  const [full, number, bare] = fits;
  const isRoomy = (/** @type {typeof bare} */ { cell, trim }) => count < 5 || cell * sheetWidth >= trim.least * ratio;
  if (isRoomy(full) && whole(full.cell) > 0.76 * whole(number.cell)) return full;
  return isRoomy(number) && number.cell > 0.6 * bare.cell ? number : bare;
}

/** @type {(size: Size, count: number, screen: Screen, camera: Viewpoint) => Arrangement} */
export function sideBySide([floors, rows, cols], count, { width, height, ratio }, { zoom, rulers }) {
  const rule = rulers ? RULER * ratio : 0;
  // One floor has no name above it.
  const headroom = (/** @type {number} */ above) => (floors > 1 || !rulers ? above * ratio : 0) + rule;
  const slot = (/** @type {number} */ columns, /** @type {Trim} */ { above, gap }) => {
    const lines = Math.ceil(count / columns);
    return [
      (width + gap * ratio) / columns - gap * ratio - rule,
      (height + (gap * ratio) / 2) / lines - (gap / 2) * ratio - headroom(above),
    ];
  };
  const fit = bestFit(count, cols, ratio, (columns, trim) => {
    const [slotWidth, slotHeight] = slot(columns, trim);
    return Math.min(slotWidth / cols, slotHeight / rows);
  });
  const cell = whole(Math.max(fit.cell, 1e-4) * zoom);
  const trim = (zoom > 1 && TRIMS.find(({ least }) => cell * cols >= least * ratio)) || fit.trim;
  const [cellWidth, cellHeight] = slot(fit.columns, fit.trim).map((room, axis) => {
    const cells = axis ? rows : cols;
    return cell >= 2 ? cell : Math.max(cell, Math.max(1, Math.floor(Math.min(room, THINNEST_SHEET * ratio))) / cells);
  });
  const [above, gap] = [headroom(trim.above), trim.gap * ratio];
  const pitch = [cols * cellWidth + gap + rule, rows * cellHeight + above + gap / 2];
  return {
    across: [cellWidth, 0],
    down: [0, cellHeight],
    unit: cell,
    width: fit.columns * pitch[0] - gap,
    height: Math.ceil(count / fit.columns) * pitch[1] - gap / 2,
    corner: (nth) => [(nth % fit.columns) * pitch[0] + rule, Math.floor(nth / fit.columns) * pitch[1] + above],
    labels: trim.labels,
  };
}

/**
 * Sheets never overlap, so many floors become several towers side by side.
 * @type {(size: Size, count: number, screen: Screen, camera: Camera) => Arrangement}
 */
export function stacked([, rows, cols], count, { width, height, ratio }, { zoom, turn }) {
  const [tilt, apart] = count > 6 ? [0.36, 1] : [0.4, 1.16];
  const shape = (/** @type {number} */ angle) => {
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    return {
      wide: cols * cos + rows * sin,
      tall: tilt * (cols * sin + rows * cos),
      thick: tilt * apart * Math.min(rows / cos, cols / sin),
    };
  };
  const cellWith = (/** @type {number} */ towers, /** @type {Trim} */ { beside, gap }, angle = DEFAULT_TURN) => {
    const [{ wide, tall, thick }, joins] = [shape(angle), Math.ceil(count / towers) - 1];
    return Math.min(
      (width / towers - (beside + gap) * ratio) / wide,
      (height - joins * gap * ratio) / (tall + joins * thick),
    );
  };
  // The towers are chosen at the default angle, so that turning does not rearrange them.
  const { trim, columns } = bestFit(count, shape(DEFAULT_TURN).wide, ratio, cellWith, count > 6 ? 0.35 : 2);
  const cell = clamp(cellWith(columns, trim, turn), 1e-4, LARGEST_CELL * ratio) * zoom;
  const [{ wide, tall, thick }, storeys] = [shape(turn), Math.ceil(count / columns)];
  const [cos, sin] = [Math.cos(turn) * cell, Math.sin(turn) * cell];
  const pitch = [wide * cell + (trim.beside + trim.gap) * ratio, thick * cell + trim.gap * ratio];
  const left = trim.beside * ratio + Math.max(0, -cos * cols) + Math.max(0, sin * rows);
  const top = tilt * (Math.max(0, -sin * cols) + Math.max(0, -cos * rows));
  return {
    across: [cos, sin * tilt],
    down: [-sin, cos * tilt],
    unit: cell * Math.sqrt(tilt) * 0.85,
    width: Math.ceil(count / storeys) * pitch[0],
    height: (storeys - 1) * pitch[1] + tall * cell,
    corner: (nth) => [left + Math.floor(nth / storeys) * pitch[0], top + (storeys - 1 - (nth % storeys)) * pitch[1]],
    labels: trim.labels,
  };
}
