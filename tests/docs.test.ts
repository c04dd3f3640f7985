import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { kata } from "./support/kata.ts";

const PAGES = ["README.md", ...readdirSync(join(PACKAGE_ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const read = (page) => readFileSync(join(PACKAGE_ROOT, page), "utf8");
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads somewhere, and the README lists every page", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const isDead = ({ target, anchor }) =>
    !existsSync(join(PACKAGE_ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.filter(isDead)).toEqual([]);
  const listed = links.filter(({ page }) => page === "README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual(["README.md"]);
});

test("the docs and the help name the same commands and flags", async () => {
  const docs = PAGES.map(read).join("\n");
  const commands = [...(await kata(["--help"])).stdout.matchAll(/^ {2}(?!help|kata)(\w+) /gm)].map(([, name]) => name);
  const flagsIn = (text) => text.match(/(?<= |`)--[a-z][a-z-]*/g) ?? [];
  const offered = new Map(
    await Promise.all(commands.map(async (name) => [name, flagsIn((await kata([name, "--help"])).stdout)])),
  );
  const typed = [...docs.matchAll(/(?<=^|`|\$ |: )kata ([a-z]+)(?=[ `\n])((?:(?! kata )[^`#\n])*)/gm)].filter(
    ([line]) => !/^kata (judges|comes)/.test(line),
  );
  expect(new Set(typed.map(([, name]) => name))).toEqual(new Set(commands));
  expect(
    typed
      .filter(([, name, rest]) => flagsIn(rest).some((flag) => !offered.get(name).includes(flag)))
      .map(([line]) => line),
  ).toEqual([]);
  const documented = [...flagsIn(docs), "--help"];
  expect([...offered.values()].flat().filter((flag) => !documented.includes(flag))).toEqual([]);
});
