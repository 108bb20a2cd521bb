import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compress } from "lzma1";
import { unpack } from "../../www/core/unpack.js";
import { seeded } from "../support/random.js";

test("whatever the build packs comes back whole", () => {
  const { pick } = seeded(13);
  const words = ["S", "#", "...", "\0", "ÿ", "a".repeat(300), "0123456789"];
  const texts = [0, 1, 2, 50, 5000].map((length) => Array.from({ length }, () => pick(words)).join(""));
  const wasm = readFileSync(new URL("../../target/glue/embed/glue_bg.wasm", import.meta.url));
  for (const bytes of [...texts.map((text) => Buffer.from(text)), wasm])
    assert.deepEqual(Buffer.from(unpack(Buffer.from(compress(bytes, 9)).toString("latin1"))), bytes);
});
