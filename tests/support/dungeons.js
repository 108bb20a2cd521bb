import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url), "utf8");

/** The first case of clean.txt: 2 floors of 4 × 8, 17 minutes, 23 steps. */
export const TWO_FLOORS = fixture("clean.txt").split("1 3 3")[0];

/** No rock, from corner to corner. */
export function openDungeon(floors, rows, cols) {
  const body = `${`${".".repeat(cols)}\n`.repeat(rows)}\n`.repeat(floors).trimEnd();
  return `${floors} ${rows} ${cols}\nS${body.slice(1, -1)}E\n`;
}
