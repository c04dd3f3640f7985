import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { observeSurface } from "./observe.ts";
import released from "./surface.json" with { type: "json" };

// The release at commit 760a6ce made `surface.json`, and wrote or accepted everything in `stored/`. Edit neither.
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

let today = {};
beforeAll(async () => {
  today = await observeSurface(ROOT);
}, 600_000);

test.each(Object.keys(released))("what was released still holds: %s", (name) => {
  expect(released[name].filter((fact) => !today[name].includes(fact))).toEqual([]);
});

test("a program written against the released types still compiles", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --allowImportingTsExtensions";
  const argv = ["node_modules/typescript/bin/tsc", ...flags.split(" "), "tests/released/program.ts"];
  expect(spawnSync(process.execPath, argv, { cwd: ROOT, encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});
