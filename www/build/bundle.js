// Writes dist/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { classicParts } from "./parts.js";
import { ROOT, say, stop } from "./shell.js";
import { buildWasm, FLAVOURS, glueFolder, packedModule } from "./wasm.js";

const DIST = join(ROOT, "dist");
const BANNER = "/*! Dungeon BFS, MIT licence */";

/** In gzipped kB. The build fails past a limit. */
const BUDGETS = [
  { name: "The embed", files: ["dungeon-bfs.js"], target: 89, limit: 95 },
  { name: "The page's first load", files: ["index.html", "page.js", "page.css", "icon.svg"], target: 150, limit: 150 },
];

const COMMON = { absWorkingDir: ROOT, bundle: true, minify: true, logLevel: /** @type {const} */ ("warning") };

/** A stylesheet that JS imports becomes minified text. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const SCRIPT = { ...COMMON, target: "es2022", plugins: [cssAsText] };

/** @type {(entry: string, out: string, flavour: import("./wasm.js").Flavour, format: "esm" | "iife") => Promise<unknown>} */
const script = (entry, out, flavour, format) =>
  build({
    ...SCRIPT,
    entryPoints: [entry],
    outfile: join(DIST, out),
    format,
    conditions: [flavour],
    banner: { js: BANNER },
  });

export async function bundle() {
  say("Building…");
  for (const flavour of FLAVOURS) buildWasm(flavour);
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);

  await script("www/core/index.js", "core.js", "api", "esm");
  await script("www/player/index.js", "dungeon-bfs.js", "embed", "iife");
  // A second minifier takes another kilobyte off the embed.
  const { code: element = "" } = await minify(readFileSync(join(DIST, "dungeon-bfs.js"), "utf8"), {
    ecma: 2020,
    compress: { passes: 3 },
    format: { ascii_only: true, inline_script: true },
  });
  writeFileSync(join(DIST, "dungeon-bfs.js"), element);
  writeFileSync(join(glueFolder("embed"), "packed-element.js"), packedModule(Buffer.from(element)));
  for (const [name, code] of await classicParts("www/app/main.js", "page", SCRIPT))
    writeFileSync(join(DIST, name), `${BANNER}\n${code}`);
  await build({ ...COMMON, entryPoints: ["www/app/css/page.css"], outfile: join(DIST, "page.css") });
  const copies = {
    "index.html": "index.html",
    "icon.svg": "www/app/icon.svg",
    "core.d.ts": "www/core/api.d.ts",
    "dungeon-bfs.d.ts": "www/player/public.d.ts",
  };
  for (const [name, source] of Object.entries(copies)) copyFileSync(join(ROOT, source), join(DIST, name));

  for (const { name, files, target, limit } of BUDGETS) {
    const size =
      files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0) / 1000;
    say(`${name} is ${size.toFixed(1)} kB gzipped (target ${target}, limit ${limit}).`);
    if (size > limit) stop(`${name} is past its limit.`);
  }
}
