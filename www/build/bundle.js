// Writes dist/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT, say, stop } from "./shell.js";
import { buildWasm, glueFolder, packedModule } from "./wasm.js";

const DIST = join(ROOT, "dist");

/** For dist/dungeon-bfs.js, in gzipped kB. */
const EMBED_TARGET = 70;
const EMBED_LIMIT = 85;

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

/** @type {(entry: string, out: string, flavour: import("./wasm.js").Flavour, format: "esm" | "iife") => Promise<unknown>} */
const script = (entry, out, flavour, format) =>
  build({
    ...COMMON,
    entryPoints: [entry],
    outfile: join(DIST, out),
    format,
    target: "es2022",
    plugins: [cssAsText],
    banner: { js: "/*! Dungeon BFS, MIT licence */" },
    alias: {
      "wasm-glue": join(glueFolder(flavour), "glue.js"),
      "wasm-bytes": join(glueFolder(flavour), "packed-wasm.js"),
      "element-script": join(glueFolder("page"), "packed-element.js"),
    },
  });

export async function bundle() {
  say("Building…");
  await buildWasm("embed");
  await buildWasm("page");
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);

  await script("www/core/index.js", "core.js", "embed", "esm");
  await script("www/player/index.js", "dungeon-bfs.js", "embed", "iife");
  const element = readFileSync(join(DIST, "dungeon-bfs.js"));
  writeFileSync(join(glueFolder("page"), "packed-element.js"), await packedModule(element));
  await script("www/app/main.js", "page.js", "page", "iife");
  await build({ ...COMMON, entryPoints: ["www/app/css/page.css"], outfile: join(DIST, "page.css") });
  const copies = {
    "index.html": "index.html",
    "icon.svg": "www/app/icon.svg",
    "core.d.ts": "www/core/api.d.ts",
    "dungeon-bfs.d.ts": "www/player/public.d.ts",
  };
  for (const [name, source] of Object.entries(copies)) copyFileSync(join(ROOT, source), join(DIST, name));

  const size = gzipSync(element, { level: 9 }).length / 1000;
  say(`dist/dungeon-bfs.js is ${size.toFixed(1)} kB gzipped (target ${EMBED_TARGET}, limit ${EMBED_LIMIT}).`);
  if (size > EMBED_LIMIT) stop("The embed is past its limit.");
}
