import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { ROOT } from "../../www/build/shell.js";

/** The code blocks of one language in a doc. */
export function snippetsIn(doc, language) {
  const tokens = new MarkdownIt().parse(readFileSync(join(ROOT, doc), "utf8"), {});
  return tokens.filter((token) => token.type === "fence" && token.info === language).map((token) => token.content);
}
