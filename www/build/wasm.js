// Compiles the crate to wasm, and writes it beside its glue as a module that needs no fetch.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { ROOT, run, runTool } from "./shell.js";

const TARGET_DIR = join(ROOT, "target");

/** @typedef {"embed" | "page"} Flavour */

/** @param {Flavour} flavour */
export const glueFolder = (flavour) => join(TARGET_DIR, "glue", flavour);

/**
 * Gzip, then base64. The server's own gzip undoes base64's growth only if the bytes were dense.
 * @param {Uint8Array} bytes
 */
export const packed = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

/** @param {Flavour} flavour */
export function buildWasm(flavour) {
  const features = flavour === "page" ? ["--features", "page"] : [];
  const cargo = ["--quiet", "--locked", "--target-dir", TARGET_DIR];
  // Panic messages would otherwise carry the builder's home folder into every blog.
  const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
  const env = { CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates` };
  run("cargo", ["rustc", ...cargo, "--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`, ...features], env);

  const compiled = join(TARGET_DIR, WASM_TARGET, "wasm", "dungeon_bfs.wasm");
  const folder = glueFolder(flavour);
  const [stamp, wasm] = [join(folder, "source.sha256"), join(folder, "glue_bg.wasm")];
  const recipe = readFileSync(new URL(import.meta.url));
  const hash = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", ...cargo, "--package=bindgen-driver", "--example=bindgen", "--", compiled, folder]);
  runTool("binaryen/bin/wasm-opt", ["-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  writeFileSync(join(folder, "packed-wasm.js"), `export default "${packed(readFileSync(wasm))}";\n`);
  writeFileSync(stamp, hash);
}
