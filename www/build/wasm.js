// Compiles the crate to wasm, and writes it beside its glue as a module that needs no fetch.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { WASM_TARGET } from "./setup.js";
import { ROOT, run, runTool } from "./shell.js";

const TARGET_DIR = join(ROOT, "target");

/** The element's wasm, and the two that add to it through the Cargo feature of that name. */
export const FLAVOURS = /** @type {const} */ (["embed", "api", "page"]);
/** @typedef {(typeof FLAVOURS)[number]} Flavour */

/** @param {Flavour} flavour */
export const glueFolder = (flavour) => join(TARGET_DIR, "glue", flavour);

/**
 * A module that exports the bytes as gzip, then base64. The server's own gzip undoes base64's growth only if the bytes were dense.
 * @param {Uint8Array} bytes
 */
export async function packedModule(bytes) {
  const dense = await zopfli.gzipAsync(bytes, { numiterations: 5 });
  return `export default "${Buffer.from(dense).toString("base64")}";\n`;
}

/** @param {Flavour} flavour */
export async function buildWasm(flavour) {
  const features = flavour === "embed" ? [] : ["--features", flavour];
  const cargo = ["--quiet", "--locked", "--target-dir", TARGET_DIR];
  // Panic messages would otherwise carry the builder's home folder into every blog.
  const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
  const remap = `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates`;
  // Less inlining gives the smallest gzip. The search's inner loop asks for its own.
  const env = { CARGO_ENCODED_RUSTFLAGS: [remap, "-Cllvm-args=-inline-threshold=15"].join("\x1f") };
  run(
    "cargo",
    ["rustc", ...cargo, "--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`, ...features],
    env,
  );

  const compiled = join(TARGET_DIR, WASM_TARGET, "wasm", "dungeon_bfs.wasm");
  const folder = glueFolder(flavour);
  const [stamp, wasm] = [join(folder, "source.sha256"), join(folder, "glue_bg.wasm")];
  const recipe = ["wasm.js", "bindgen/main.rs"].map((name) => readFileSync(new URL(name, import.meta.url))).join();
  const hash = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", ...cargo, "--package=bindgen-driver", "--example=bindgen", "--", compiled, folder]);
  runTool("binaryen/bin/wasm-opt", [
    "-Oz",
    "--one-caller-inline-max-function-size=0",
    "--strip-debug",
    "--strip-producers",
    wasm,
    "-o",
    wasm,
  ]);
  writeFileSync(join(folder, "packed-wasm.js"), await packedModule(readFileSync(wasm)));
  writeFileSync(stamp, hash);
}
