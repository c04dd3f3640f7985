import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { harnessPath } from "../../../problem/model/package.ts";
import type { Files } from "../../process/box.ts";
import { bundleDriver } from "../node-driver.ts";
import { LODASH_FILE, QUEUES_FILE } from "./layout.ts";

/** The packages that LeetCode gives a solution. Each is put in a build only if the source seems to use it. */

const USES_QUEUES = /Queue|Deque|datastructures-js/;
const USES_LODASH = /(?<![\w$.])_\s*(\.\s*[a-zA-Z]|\()|=\s*_\s*[;\n]|lodash/;

const READS_ENTRIES =
  /\.element\b|\[["']element["']\]|\(\)[!?]?\.priority\b|\{[^{}]*\b(element|priority)\b[^{}]*\}\s*(=|of\b)/;
/** Only version 6 takes a function there. */
const PASSES_FUNCTION = /PriorityQueue\s*(<.*?>)?\(\s*[^\s){]/;

/**
 * What a `MinPriorityQueue` that was given no priorities hands back: in version 5 `{ element, priority }`, and since
 * then the element. No call tells them apart, so the source has to.
 */
function expectsQueueEntries(text: string): boolean {
  return READS_ENTRIES.test(text) && !PASSES_FUNCTION.test(text);
}

export async function libraryFiles(text: string): Promise<Files> {
  const files: Files = {};
  if (USES_QUEUES.test(text)) {
    const bundle = await bundleDriver("javascript/driver/queues.ts");
    files[QUEUES_FILE] = `${bundle}\nmodule.exports = module.exports.queueClasses(${expectsQueueEntries(text)});\n`;
  }
  if (USES_LODASH.test(text))
    files[LODASH_FILE] = readFileSync(createRequire(harnessPath("index.js")).resolve("lodash/lodash.min.js"));
  return files;
}
