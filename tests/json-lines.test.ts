import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { casesInFile } from "../harness/engine/cases/stored.ts";
import { parseSpec } from "../harness/problem/spec/parse-spec.ts";
import { readCaseFiles } from "../harness/runtime/workspace/case-files.ts";
import { folderWith, kata } from "./support/kata.ts";

const ADD = "function: add\nparams: { a: int, b: int }\nreturns: int\n";
const SUM = "function: sum\nparams: { items: { type: list, items: int } }\nreturns: int\n";
const BOX = "class: Box\nmethods: { put: { params: { x: int } }, get: { returns: int } }\n";

function read(spec, content, name = "some.jsonl") {
  const { task } = parseSpec("p", "p.yaml", spec);
  const readers = readCaseFiles(folderWith({ [name]: content })).flatMap((file) => casesInFile(task, file));
  return readers.map((reader) => reader()).map(({ input, output }) => [input, output]);
}

describe("a file of JSON lines", () => {
  const clean = "[[1, 2], 3]\n[[4, 5], 9]\n";
  it.each(
    Object.entries({
      clean,
      "CRLF and a BOM": `\ufeff${clean.replaceAll("\n", "\r\n")}`,
      "UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
      "blank lines, comments and commas": "# sums\n\n [[1, 2], 3],\n// more\n[[4, 5], 9]",
      "one list": "[\n  [[1, 2], 3],\n  [[4, 5], 9]\n]\n",
      "named arguments": '[{"b": 2, "a": 1}, 3]\n{"input": {"a": 4, "b": 5}, "output": 9}\n',
    }),
  )("reads the same under either extension: %s", (_, content) => {
    for (const name of ["some.jsonl", "some.json"]) {
      expect(read(ADD, content, name)).toEqual([
        [{ a: 1, b: 2 }, 3],
        [{ a: 4, b: 5 }, 9],
      ]);
    }
  });

  it("tells one pair from a list of two", () => {
    expect(read(ADD, "[[1, 2], 3]", "a.json")).toEqual([[{ a: 1, b: 2 }, 3]]);
    expect(read(ADD, "[[[1, 2], 3], [[4, 5], 9]]", "a.json")).toHaveLength(2);
    const ends = "function: f\nparams: { a: { type: list, items: int }, b: int }\nreturns: { type: list, items: int }";
    expect(read(ends, "[[[1, 2], 3], [4, 5]]", "a.json")).toEqual([[{ a: [1, 2], b: 3 }, [4, 5]]]);
  });

  it("takes a lone argument with or without a list round it", () => {
    const inputs = read(SUM, "[[[5]], 5]\n[[5], 5]\n[[[]], 0]\n[[], 0]\n").map(([{ items }]) => items);
    expect(inputs).toEqual([[5], [5], [], []]);
  });

  it("takes a class's calls as a list or as two arrays", () => {
    const lines = '[[["Box"], ["put", 1]], [null, null]]\n[[["Box", "put"], [[], [1]]], [null, null]]';
    expect(read(BOX, lines).map(([{ calls }]) => calls)).toEqual(Array(2).fill([["Box"], ["put", 1]]));
  });

  it.each([
    ["[[1], 3]", "add takes 2 arguments, not 1"],
    ["[[1, 2], True]", "not valid JSON"],
    ["[1, 2, 3]", "not a case"],
    ['[[1, "x"], 3]', "b: "],
  ])("names the line of %s", (line, words) => {
    const fault = { message: expect.stringContaining(words), place: expect.objectContaining({ line: 3 }) };
    expect(() => read(ADD, `[[1, 2], 3]\n\n${line}\n`)).toThrow(
      expect.objectContaining({ diagnostics: [expect.objectContaining(fault)] }),
    );
  });

  it("is judged by --cases FILE", async () => {
    const cwd = folderWith({ "problems/add.yaml": ADD, "a.js": "const add = () => 3;", "sums.jsonl": clean });
    const run = await kata(["run", "add", "a.js", "--cases", join(cwd, "sums.jsonl"), "--reporter", "json"], { cwd });
    expect(run.json().results[0].failure).toMatchObject({ case: "sums-2", expected: 9, actual: 3 });
  });
});
