// The entry point of dist/dungeon-bfs.js.

import { defineElement } from "./element.js";
import { upgradeFences } from "./fences.js";
import { documentParsed } from "./source.js";

// A bundler may import this on a server.
if (typeof customElements !== "undefined") {
  defineElement();
  documentParsed().then(upgradeFences);
}
