import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { openWatch } from "../../harness/features/practice/watch.ts";
import { folderWith } from "../support/kata.ts";

afterEach(() => vi.unstubAllEnvs());

test("a find behind an accepted result replaces it", async () => {
  const root = folderWith({
    "problems/echo.yaml":
      "function: echo\nparams: { n: { type: int, range: 0..99999999 } }\nreturns: int\nreference: same.js",
    "solutions/echo/same.js": "const echo = (n) => n;",
    // Wrong on about one input in 2,000, and no constant of the source leads to one.
    "mine.js": "const echo = (n) => (/736[0-4]$/.test(String(n)) ? -1 : n);",
  });
  vi.stubEnv("KATA_DATA_DIR", join(root, "data"));
  const results = [];
  const watch = await openWatch({ root, problem: "echo", file: join(root, "mine.js") }, (event) => {
    if (event.kind === "result" && event.isFinal) results.push(event.result);
  });
  try {
    await vi.waitFor(() => expect(results.at(-1)?.failure).toBeDefined(), { timeout: 60_000 });
  } finally {
    await watch.close();
  }
  expect(results.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong-answer"]);
  expect(String(results[1].failure.input.n)).toContain("736");
});
