// The examples: small ones are written out, and large ones are recipes for the generator.

import { generate } from "../core/workshop.js";
import { asInput } from "../model/reading.js";
import EXAMPLES from "./data/examples.json" with { type: "json" };

export { EXAMPLES };

/** @param {(typeof EXAMPLES)[number]} example */
export function exampleText({ lines, recipe }) {
  if (!recipe) return asInput(lines.join("\n"));
  const [floors, rows, cols] = recipe.size;
  return asInput(generate(floors, rows, cols, recipe.style, BigInt(recipe.seed), false)[0]);
}
