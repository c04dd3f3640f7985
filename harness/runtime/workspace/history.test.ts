import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { folderWith, start, until } from "../../../tests/support/kata.ts";
import { harnessPath } from "../../problem/model/package.ts";
import { historyFile, readHistory, record } from "./history.ts";

let warnings = [];
const warn = (message) => warnings.push(message);
const hint = (number) => ({ kind: "hint", problem: "p", hint: number });
const line = (number, format = 1) => JSON.stringify({ format, at: "2026-01-01T00:00:00Z", ...hint(number) });
const hintsRead = () => readHistory(warn).map((entry) => entry.hint);

beforeEach(() => {
  warnings = [];
  vi.stubEnv("KATA_DATA_DIR", folderWith());
});
afterEach(() => vi.unstubAllEnvs());

test("a line torn at any byte costs no other", () => {
  for (let length = 0; length < line(2).length; length++) {
    writeFileSync(historyFile(), `${line(1)}\n${line(2).slice(0, length)}`);
    record(hint(3), warn, Date.UTC(2027, 0));
    expect(hintsRead()).toEqual([1, 3]);
  }
  expect(warnings).toEqual([]);
});

test("an entry that landed on the end of a torn one is read", () => {
  writeFileSync(historyFile(), `${line(1).slice(0, 30)}${line(2)}${line(3)}\n`);
  expect(hintsRead()).toEqual([2, 3]);
});

test("a BOM, CRLF, rubbish and a later version's lines are read past and kept", () => {
  const before = `\ufeff${line(1)}\r\n${line(2, 2)}\r\nnull\r\n{"format":1,"kind":"hint"}\r\n\0\0${line(3)}\r\n`;
  appendFileSync(historyFile(), before);
  record(hint(4), warn, Date.UTC(2027, 0));
  expect(hintsRead()).toEqual([1, 3, 4]);
  expect(warnings).toEqual([expect.stringContaining("1 line")]);
  expect(readFileSync(historyFile(), "utf8").startsWith(before)).toBe(true);
});

test("a note that holds a pasted BOM is read back", () => {
  const note = { kind: "note", problem: "p", text: 'from a file: \ufeff{"format":1}' };
  record(note, warn);
  expect(readHistory(warn)).toMatchObject([note]);
});

test("a folder that cannot be made is a warning", () => {
  vi.stubEnv("KATA_DATA_DIR", join(folderWith({ file: "" }), "file", "data"));
  expect(record(hint(1), warn)).toMatchObject(hint(1));
  expect(warnings).toEqual([expect.stringContaining("KATA_DATA_DIR")]);
});

test("writers that run at once and are killed lose nothing that they had recorded", async () => {
  const script = (name) => `
    const { record } = await import(${JSON.stringify(pathToFileURL(harnessPath("runtime", "workspace", "history.ts")))});
    console.log("ready");
    await new Promise((resolve) => process.stdin.once("data", resolve));
    for (let hint = 1; hint <= 20000; hint++) {
      record({ kind: "hint", problem: "${name}", hint }, console.error, 0);
      if (hint === 500) console.log("500 recorded");
    }`;
  const options = { cwd: harnessPath(), stdio: "pipe" };
  const writers = ["a", "b"].map((name) =>
    start([process.execPath, "--import", "tsx", "--input-type=module", "-e", script(name)], options),
  );
  await until(() => writers.every(({ output }) => output.stdout.includes("ready")));
  for (const { child } of writers) child.stdin.end("go");
  await until(() => writers.every(({ output }) => output.stdout.includes("500 recorded")));
  for (const { child } of writers) child.kill("SIGKILL");
  await Promise.all(writers.map(({ done }) => done));
  for (const name of ["a", "b"]) {
    const hints = readHistory(warn).flatMap((entry) => (entry.problem === name ? [entry.hint] : []));
    expect(hints.length).toBeGreaterThanOrEqual(500);
    expect(hints).toEqual(hints.map((_, index) => index + 1));
  }
});
