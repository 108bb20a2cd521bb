// The entry point of dist/dungeon-bfs.js.

// First, so that the packed wasm does not lie in the middle of the code: that gzips 2 kB smaller.
import "../core/wasm.js";
import { defineElement } from "./element.js";
import { upgradeFences } from "./fences.js";
import { MODES } from "./modes/index.js";
import { documentParsed } from "./source.js";

// A bundler may import this on a server.
if (typeof customElements !== "undefined") {
  defineElement(MODES);
  documentParsed().then(upgradeFences);
}
