import { expect, test } from "vitest";
import { folderWith, KATA, start } from "./support/kata.ts";

test("a large YAML case file is read without holding the place of every value", async () => {
  const cwd = folderWith({
    "problems/f.yaml": "function: f\nparams: { a: { type: list, items: int } }\nreturns: int",
    "cases/f/big.yaml": `input:\n  a: [${new Array(1_000_000).fill(7)}]\noutput: 1000000\n`,
    "try.js": "const f = (a) => a.length;",
  });
  const run = await start([process.execPath, "--max-old-space-size=300", KATA, "run", "f", "try.js"], { cwd }).done;
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("accepted") });
});
