import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, kata, startKata } from "./support/kata.ts";

const paste = (file) => readFileSync(new URL(`pastes/${file}`, import.meta.url), "utf8");

test("a paste and a reference make a problem that tells right from wrong", async () => {
  const cwd = folderWith({
    "page.txt": paste("rotated.txt"),
    "brute.js": "function peak(dial) { return dial.indexOf(Math.max(...dial)); }",
    "right.js": "function peak(dial) { return dial.findIndex((value, at) => !(dial[at + 1] > value)); }",
    "wrong.js": "function peak(dial) { return Math.min(1, dial.length - 1); }",
  });
  const made = await kata(["new", "dial", "--from", "page.txt", "--reference", "brute.js"], { cwd });
  expect(made.stdout).toContain("peak(dial), 1 example");
  expect(existsSync(join(cwd, "solutions/dial/brute.js"))).toBe(true);
  expect((await kata(["run", "dial", "right.js"], { cwd })).status).toBe(0);
  const wrong = await kata(["run", "dial", "wrong.js"], { cwd });
  expect(wrong.stdout).toContain("wrong answer");
  expect(wrong.stdout).not.toContain("may break");
  expect((await kata(["new", "dial", "--from", "page.txt"], { cwd })).stderr).toContain("already exists");
});

test("from standard input as UTF-16, another right answer passes the example and is only doubted elsewhere", async () => {
  const runs = "const runs = s.match(/(.)\\1*/g).sort((a, b) => a.length - b.length);";
  const cwd = folderWith({
    "first.js": `function longest(s) { ${runs} return runs.find((run) => run.length === runs.at(-1).length); }`,
    "last.js": `function longest(s) { ${runs} return runs.at(-1); }`,
  });
  const { child, done } = startKata(["new", "runs", "--from", "-", "--reference", "first.js"], { cwd, stdio: "pipe" });
  child.stdin.end(Buffer.from(`\ufeff${paste("several.txt").replaceAll("\n", "\r\n")}`, "utf16le"));
  expect((await done).stdout).toContain("1 constraint unresolved");
  const { stdout } = await kata(["run", "runs", "last.js"], { cwd });
  expect(stdout).toContain("may break this constraint");
});

test("with no example it says what it needs and writes nothing", async () => {
  const cwd = folderWith({ "page.txt": "Add two numbers.", "brute.py": "def add(a, b): return a + b" });
  const { status, stderr } = await kata(["new", "add", "--from", "page.txt", "--reference", "brute.py"], { cwd });
  expect(status).toBe(2);
  expect(stderr).toContain("Input: nums = [2,7], target = 9");
  expect(readdirSync(cwd).sort()).toEqual(["brute.py", "page.txt"]);
});
