import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect } from "vitest";
import { PACKAGE_ROOT } from "../../harness/problem/model/package.ts";
import { KATA, start } from "./kata.ts";

const EXTENSIONS = { yaml: ".yaml", python: ".py", js: ".js" };

/** The last file of this kind that the paragraph before a block names. */
function fileNamedIn(textBefore, extension) {
  const paragraph = textBefore.trimEnd().split("\n\n").at(-1);
  const name = [...paragraph.matchAll(/`([^`\s]+)`/g)].findLast(([, word]) => extname(word) === extension)?.[1];
  if (!name) throw new Error(`name the ${extension} file in the paragraph before its block:\n${paragraph}`);
  return name;
}

/**
 * Does what a page of the docs shows, in order, in the folder `cwd`.
 * - A `yaml`, `python` or `js` block is saved under the name that the paragraph before it gives.
 * - In a `console` block, each `$ ` line is run, and has to print the lines under it. Its status has to be 1 if they show a
 *   failure, and 0 otherwise.
 * - Other blocks are left alone.
 *
 * `masks` are [pattern, replacement] pairs for what differs between runs. They are applied to the page and the output
 * alike, so a line that is masked still has to have its form. `adjust` may change a command before it runs.
 */
export async function followPage(name, { cwd, env = {}, masks = [], adjust = (command) => command }) {
  const page = readFileSync(join(PACKAGE_ROOT, "docs", name), "utf8");
  const masked = (text) => masks.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
  let commands = 0;
  for (const { 2: kind, 3: text, index } of page.matchAll(/^(`{3,})(\w*)\n(.*?)^\1$/gms)) {
    if (kind in EXTENSIONS) writeFileSync(join(cwd, fileNamedIn(page.slice(0, index), EXTENSIONS[kind])), text);
    if (kind !== "console") continue;
    for (const step of text.split(/^\$ /m).slice(1)) {
      const [, command, shown] = /^(.*?)\n(.*)/s.exec(step);
      const script = `${adjust(command).replace(/^kata/, '"$0" "$1"')} 2>&1`;
      const run = await start(["sh", "-c", script, process.execPath, KATA], { cwd, env }).done;
      expect(masked(run.stdout), command).toBe(masked(shown));
      expect(run.status, command).toBe(/^✗/m.test(shown) ? 1 : 0);
      commands++;
    }
  }
  expect(commands, `commands in ${name}`).toBeGreaterThan(0);
}
