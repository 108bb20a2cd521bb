// Turns code blocks tagged `dungeon` into players, whatever markup the blog engine gave them.

import { ATTRIBUTES, FENCE_HEAD, fenceOptions } from "../model/view-state.js";
import { TAG, unknownOptions } from "./element.js";
import { plainText } from "./source.js";

const TAGGED =
  ".language-dungeon, .lang-dungeon, pre.dungeon, [data-lang=dungeon], [data-language=dungeon], pre[lang=dungeon]";
/** What Hugo, Jekyll and Prism put around a block, with its line numbers and buttons. */
const WRAPPERS = ".highlight, .highlighter-rouge, .code-toolbar, .sourceCode";

/** @type {(block: Element) => Element} */
function outermost(block) {
  const wrapper = block.parentElement?.closest(WRAPPERS);
  // A host's own `.highlight` box may hold prose as well as the block.
  return wrapper && !wrapper.querySelector("p, h1, h2, h3, li") ? outermost(wrapper) : block;
}

/** @param {Element} tagged */
function upgrade(tagged) {
  const pre = tagged.closest("pre") ?? tagged.querySelector("pre");
  if (!pre || !tagged.isConnected) return;
  // With line numbers on, Jekyll puts the code in the second cell of a table.
  const text = plainText(pre.querySelector(".rouge-code, td.code") ?? pre.querySelector("code") ?? pre);

  const player = document.createElement(TAG);
  const unknown = [];
  for (const [name, value] of fenceOptions(text)) {
    // Only options: a fence may come from a commenter, who must not set `src` or `onclick`.
    if (ATTRIBUTES.some((option) => option === name)) player.setAttribute(name, value);
    else unknown.push(name);
  }
  unknownOptions.set(player, unknown);
  // The lines stay, empty, so that an error's line number is the fence's own.
  player.textContent = text.replace(FENCE_HEAD, (head) => head.replace(/.+/g, ""));
  player.style.setProperty("margin-block", "1em");
  outermost(pre).replaceWith(player);
}

export function upgradeFences() {
  for (const tagged of document.querySelectorAll(TAGGED)) upgrade(tagged);
}
