// Makes `import()` work from disk, where only classic scripts load. esbuild splits the code into chunks;
// each becomes a CommonJS function in a table, and a part is a script that adds its chunks to that table.

import { createHash } from "node:crypto";
import { basename } from "node:path";
import { build, transform } from "esbuild";

/** @typedef {(module: { exports: object }, require: Function, load: Function) => void} Chunk */

/**
 * This runs in the browser, so it may use nothing else from this file.
 * @param {Record<string, Chunk>} chunks
 * @param {Record<string, string>} parts The script that holds each chunk that `import()` can ask for.
 * @param {string} entry
 */
function start(chunks, parts, entry) {
  const base = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, { exports: object }>} */
  const modules = {};
  /** @param {string} name */
  const use = (name) => {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      chunks[name](modules[name], use, load);
    }
    return modules[name].exports;
  };
  /** @param {string} name */
  const load = async (name) => {
    if (!chunks[name]) {
      const script = Object.assign(document.createElement("script"), { src: new URL(parts[name], base) });
      await new Promise((done) => document.head.append(Object.assign(script, { onload: done, onerror: done })));
      script.remove();
    }
    // Chunks are named by their content, so a part from another build is as good as missing.
    if (!chunks[name]) throw new URIError(parts[name].split("?")[0]);
    return use(name);
  };
  Object.assign(globalThis, { dungeonBfsChunks: chunks });
  use(entry);
}

/**
 * Gives `NAME.js`, and `NAME-MODULE.js` for each module that is imported on demand.
 * @param {string} entry
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<[file: string, code: string][]>}
 */
export async function classicParts(entry, name, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    outdir: "chunks",
    format: "esm",
    splitting: true,
    metafile: true,
    write: false,
  });
  const idOf = (/** @type {string} */ path) => `./${basename(path)}`;
  const texts = new Map(outputFiles.map(({ path, text }) => [idOf(path), text]));

  /** A chunk and all that it needs at once. @type {(path: string) => string[]} */
  const closure = (path) => {
    const needs = metafile.outputs[path].imports.filter(({ kind }) => kind === "import-statement");
    return [...new Set([...needs.flatMap((need) => closure(need.path)), idOf(path)])];
  };
  /** @param {string[]} ids */
  async function table(ids) {
    const rows = ids.map(async (id) => {
      const { code } = await transform(texts.get(id) ?? "", { format: "cjs", minify: true, legalComments: "none" });
      return `"${id}"(module,require,loadPart){"use strict";${code.replaceAll('import("./', 'loadPart("./')}}`;
    });
    return `{${(await Promise.all(rows)).join()}}`;
  }

  const entries = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  const main = closure(entries.find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "");
  /** @type {[string, string][]} */
  const files = [];
  /** @type {Record<string, string>} */
  const parts = {};
  for (const [path, { entryPoint = "" }] of entries.filter(([path]) => !main.includes(idOf(path)))) {
    const file = `${name}-${basename(entryPoint)}`;
    const code = `Object.assign(dungeonBfsChunks,${await table(closure(path).filter((id) => !main.includes(id)))})`;
    parts[idOf(path)] = `${file}?${createHash("sha256").update(code).digest("hex").slice(0, 8)}`;
    files.push([file, code]);
  }
  const { code: runtime } = await transform(String(start), { minify: true });
  return [...files, [`${name}.js`, `(${runtime})(${await table(main)},${JSON.stringify(parts)},"${main.at(-1)}")`]];
}
