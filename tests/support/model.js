// The model with no browser around it, on the page's wasm.

import { Controller } from "../../www/model/controller.js";
import { Compare } from "../../www/model/modes/compare.js";
import { Edit } from "../../www/model/modes/edit.js";
import { Learn } from "../../www/model/modes/learn.js";
import { Predict } from "../../www/model/modes/predict.js";
import { Puzzle } from "../../www/model/modes/puzzle.js";
import { Presentation } from "../../www/model/presentation.js";

const RULES = { watch: Presentation, learn: Learn, predict: Predict, puzzle: Puzzle, mistakes: Compare, edit: Edit };
export const MODE_NAMES = Object.keys(RULES);

export const newController = () =>
  new Controller(Object.fromEntries(MODE_NAMES.map((mode) => [mode, { Rules: RULES[mode] }])));

export async function showing(text, state = {}) {
  const controller = newController();
  controller.load(async () => ({ text }));
  controller.set(state);
  await controller.ready;
  return controller;
}
