// Takes what the bundles never use out of wasm-bindgen's glue: its long names, its ways to fetch a module,
// its second way to pass a string, and its stand-ins for what every supported browser has.

import { readFileSync, writeFileSync } from "node:fs";
import { stop } from "./shell.js";

const START = `export default async function start(bytes) {
    const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
    __wbg_finalize_init(instance, module);
}
`;

/**
 * @param {string} path
 * @param {string} names A line for each import and export that has been renamed: the long name, then the short one.
 */
export function trimGlue(path, names) {
  const [glue, loader] = readFileSync(path, "utf8").split("async function __wbg_load(");
  if (!loader) stop("wasm-bindgen's glue has changed its shape: see www/build/glue.js.");
  const short = Object.fromEntries(names.split("\n").map((line) => line.split(" ")));
  const trimmed = glue
    .replace(/^( +)(__wb\w+)(?=: function)/gm, (_, indent, name) => indent + (short[name] ?? name))
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${short[name] ?? name}`)
    .replace(/^if \(!\('encodeInto'.*?^}/ms, "")
    .replace(/\(typeof FinalizationRegistry[^:]*:.*\n +: /g, "")
    .replace("if (realloc === undefined) {", "if (true) {");
  writeFileSync(path, trimmed + START);
}
