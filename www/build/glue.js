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
 * @param {{ imports: [module: string, long: string, short: string][], exports: [long: string, short: string][] }} names As wasm-opt has renamed them.
 */
export function trimGlue(path, { imports, exports }) {
  const [glue, loader] = readFileSync(path, "utf8").split("async function __wbg_load(");
  if (!loader) stop("wasm-bindgen's glue has changed its shape: see www/build/glue.js.");
  const [imported, exported] = [new Map(imports.map(([, long, short]) => [long, short])), new Map(exports)];
  const trimmed = glue
    .replace(/^( +)(__wb\w+)(?=: function)/gm, (_, indent, name) => indent + (imported.get(name) ?? name))
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exported.get(name) ?? name}`)
    .replace(/^if \(!\('encodeInto'.*?^}/ms, "")
    .replace(/\(typeof FinalizationRegistry[^:]*:.*\n +: /g, "")
    .replace("if (realloc === undefined) {", "if (true) {")
    .replace(`"${imports[0][0]}"`, "a");
  writeFileSync(path, trimmed + START);
}
