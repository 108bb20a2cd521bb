// Where each floor goes. Both views are one shape: every floor is a sheet with the same two axes,
// and an origin of its own. All lengths are device pixels.

import { clamp } from "../model/clamp.js";

/** @import { Cell, Size } from "../core/cells.js" */

/**
 * @typedef {object} Camera
 * @property {"floors" | "stack"} view
 * @property {number | null} floor The one floor that is open, or null for all.
 * @property {number} zoom 1 fits everything.
 * @property {number} x The middle of the screen, as a fraction of the whole picture.
 * @property {number} y
 * @property {number} turn The stack's angle, in radians.
 */
/** @typedef {{ width: number, height: number, ratio: number }} Screen `ratio` is device pixels per CSS pixel. */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ floor: number, row: number, col: number, rows: number, cols: number }} Patch A floor's visible cells. */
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

const DEFAULT_TURN = 0.42;
const LARGEST_CELL = 104;
/** Keeps the outermost marks inside the canvas. */
const MARGIN = 7;
/** A floor of 1 × 4096 is stretched to this thickness, so that it can be seen. */
const THINNEST_SHEET = 16;

/** The room around a sheet, from the most generous. `least` is the narrowest sheet that deserves it. */
const TRIMS = /** @type {const} */ ([
  { labels: "full", least: 84, above: 20, beside: 56, gap: 18 },
  { labels: "number", least: 20, above: 13, beside: 22, gap: 5 },
  { labels: "none", least: 0, above: 0, beside: 0, gap: 2 },
]);
/** @typedef {(typeof TRIMS)[number]} Trim */

/** @type {(view: Camera["view"]) => Camera} */
export const newCamera = (view) => ({ view, floor: null, zoom: 1, x: 0.5, y: 0.5, turn: DEFAULT_TURN });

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

/** @type {(size: Size, count: number, screen: Screen, camera: Camera) => Arrangement} */
function sideBySide([, rows, cols], count, { width, height, ratio }, { zoom }) {
  const slot = (/** @type {number} */ columns, /** @type {Trim} */ { above, gap }) => {
    const lines = Math.ceil(count / columns);
    return [
      (width + gap * ratio) / columns - gap * ratio,
      (height + (gap * ratio) / 2) / lines - (above + gap / 2) * ratio,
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
  const [above, gap] = [trim.above * ratio, trim.gap * ratio];
  const pitch = [cols * cellWidth + gap, rows * cellHeight + above + gap / 2];
  return {
    across: [cellWidth, 0],
    down: [0, cellHeight],
    unit: cell,
    width: fit.columns * pitch[0] - gap,
    height: Math.ceil(count / fit.columns) * pitch[1] - gap / 2,
    corner: (nth) => [(nth % fit.columns) * pitch[0], Math.floor(nth / fit.columns) * pitch[1] + above],
    labels: trim.labels,
  };
}

/**
 * Sheets never overlap, so many floors become several towers side by side.
 * @type {(size: Size, count: number, screen: Screen, camera: Camera) => Arrangement}
 */
function stacked([, rows, cols], count, { width, height, ratio }, { zoom, turn }) {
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

export class Layout {
  #corner;

  /**
   * @param {Size} size
   * @param {Screen} screen
   * @param {Camera} camera
   */
  constructor(size, screen, camera) {
    const margin = 2 * MARGIN * screen.ratio;
    const inner = { ...screen, width: screen.width - margin, height: screen.height - margin };
    this.size = size;
    this.screen = screen;
    this.firstFloor = Math.min(camera.floor ?? 0, size[0] - 1);
    this.floorCount = camera.floor === null ? size[0] : 1;
    this.isStack = camera.view === "stack";
    const arranged = (this.isStack ? stacked : sideBySide)(size, this.floorCount, inner, camera);
    this.across = arranged.across;
    this.down = arranged.down;
    this.unit = arranged.unit;
    this.labels = arranged.labels;
    this.width = arranged.width + margin;
    this.height = arranged.height + margin;
    const place = (/** @type {number} */ room, /** @type {number} */ length, /** @type {number} */ middle) =>
      length <= room ? (room - length) / 2 : clamp(room / 2 - middle * length, room - length, 0);
    this.left = place(screen.width, this.width, camera.x);
    this.top = place(screen.height, this.height, camera.y);
    this.#corner = arranged.corner;
  }

  /** @param {number} floor */
  shows(floor) {
    return floor >= this.firstFloor && floor < this.firstFloor + this.floorCount;
  }

  /**
   * @param {number} floor
   * @returns {Point}
   */
  origin(floor) {
    const [x, y] = this.#corner(floor - this.firstFloor);
    const margin = MARGIN * this.screen.ratio;
    return [Math.round(this.left + margin + x), Math.round(this.top + margin + y)];
  }

  /**
   * A cell's middle or, with `inset` 0, its north-west corner.
   * @param {Cell} cell
   * @returns {Point}
   */
  point([floor, row, col], inset = 0.5) {
    const [{ across, down }, [x, y]] = [this, this.origin(floor)];
    return [
      x + (col + inset) * across[0] + (row + inset) * down[0],
      y + (col + inset) * across[1] + (row + inset) * down[1],
    ];
  }

  /** The row and col, unrounded, of a point on a floor's plane. @type {(floor: number, at: Point) => number[]} */
  #onSheet = (floor, at) => {
    const [{ across, down }, origin] = [this, this.origin(floor)];
    const [x, y, area] = [at[0] - origin[0], at[1] - origin[1], across[0] * down[1] - across[1] * down[0]];
    return [(y * across[0] - x * across[1]) / area, (x * down[1] - y * down[0]) / area];
  };

  /**
   * @param {Point} at
   * @returns {Cell | null}
   */
  cellAt(at) {
    for (let floor = this.firstFloor; this.shows(floor); floor++) {
      const [row, col] = this.#onSheet(floor, at).map(Math.floor);
      if (row >= 0 && row < this.size[1] && col >= 0 && col < this.size[2]) return [floor, row, col];
    }
    return null;
  }

  /** The part of each floor that is on the screen. */
  patches() {
    const { width, height } = this.screen;
    /** @type {Point[]} */
    const corners = [
      [0, 0],
      [width, 0],
      [0, height],
      [width, height],
    ];
    /** @type {Patch[]} */
    const patches = [];
    for (let floor = this.firstFloor; this.shows(floor); floor++) {
      const seen = corners.map((corner) => this.#onSheet(floor, corner));
      const [[row, rows], [col, cols]] = [0, 1].map((axis) => {
        const values = seen.map((place) => clamp(place[axis], 0, this.size[axis + 1]));
        const first = Math.floor(Math.min(...values));
        return [first, Math.ceil(Math.max(...values)) - first];
      });
      if (rows > 0 && cols > 0) patches.push({ floor, row, col, rows, cols });
    }
    return patches;
  }
}
