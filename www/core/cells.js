// Cells as they come from Rust: one at a time as arrays, and in bulk as flat lists.

/** @typedef {import("./api.js").Cell} Cell */
/** @typedef {import("./api.js").Direction} Direction */
/** @typedef {[floors: number, rows: number, cols: number]} Size */
/** @typedef {{ size: Size, start: Cell, exit: Cell }} Outline */
/** Floor, row and col for each cell in turn. @typedef {ArrayLike<number>} CellList */

/** In the order that the search looks. @type {Record<Direction, Cell>} */
export const OFFSETS = {
  west: [0, 0, -1],
  east: [0, 0, 1],
  north: [0, -1, 0],
  south: [0, 1, 0],
  down: [-1, 0, 0],
  up: [1, 0, 0],
};
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(OFFSETS));

/**
 * @param {CellList} list
 * @param {number} nth
 * @returns {Cell}
 */
export const cellIn = (list, nth) => [list[3 * nth], list[3 * nth + 1], list[3 * nth + 2]];

/** @param {CellList} list */
export function cellsIn(list) {
  /** @type {Cell[]} */
  const cells = new Array(list.length / 3);
  for (let nth = 0; nth < cells.length; nth++) cells[nth] = cellIn(list, nth);
  return cells;
}

/** @type {(dungeon: import("./read.js").Dungeon) => Outline} */
export function outlineOf(dungeon) {
  const [size, start, exit] = cellsIn(dungeon.outline());
  return { size, start, exit };
}

/**
 * A route's length in moves, or null for no route.
 * @param {CellList} route
 */
export const minutesOf = (route) => (route.length ? route.length / 3 - 1 : null);

/**
 * @param {Cell | null | undefined} one
 * @param {Cell | null | undefined} other
 */
export const sameCell = (one, other) => String(one ?? null) === String(other ?? null);

/** @type {(size: Size, cell: Cell) => boolean} */
export const contains = (size, cell) => cell.every((side, axis) => side >= 0 && side < size[axis]);

/** @param {Size} size */
export const cellCount = ([floors, rows, cols]) => floors * rows * cols;
