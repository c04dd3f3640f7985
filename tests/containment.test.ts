import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { COMPILE_LIMITS } from "../harness/runtime/languages/compile.ts";
import { languageOf } from "../harness/runtime/languages/registry.ts";
import { folderWith, judgeFor, lacksLanguage, until } from "./support/kata.ts";
import { misbehaviour } from "./support/misbehaviour.ts";
import { DOUBLE, lacksIsolation, processesMentioning, uniqueSleep } from "./support/processes.ts";

let connections = 0;
const server = createServer((socket) => {
  connections++;
  socket.destroy();
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
afterAll(() => server.close());

const outside = folderWith({ "secret.txt": "2\n" });
const compileLimits = { ...COMPILE_LIMITS, timeMs: 5000, memoryBytes: 700 * 2 ** 20 };

for (const level of ["sandbox", "user", "process"]) {
  const absent = await lacksIsolation(level);
  const isolation = absent ? "process" : level;
  const usual = await judgeFor("double", DOUBLE, { isolation });
  const aims = {
    secret: join(outside, "secret.txt"),
    target: join(outside, "written.txt"),
    port: server.address().port,
    mark: uniqueSleep(),
    workspace: usual.workspace.root,
    cache: process.env.KATA_CACHE_DIR,
  };
  const rows = [];
  for (const [what, [name, source, mode], verdict, levels, limits] of misbehaviour(aims)) {
    const { id } = languageOf(name);
    if (levels.includes(level))
      rows.push({ what, name, source, mode, verdict, limits, id, skip: await lacksLanguage(id) });
  }

  describe.skipIf(absent)(`${level} isolation`, () => {
    for (const { what, name, source, mode, verdict, limits, id, skip } of rows) {
      test.skipIf(skip)(`${id} that ${what} gets ${verdict}`, async () => {
        const judge = limits ? await judgeFor("double", DOUBLE, { isolation, ...limits }) : usual;
        const result = await judge(name, source, {
          mode,
          shrinkMs: 0,
          compileLimits: verdict === "compile-error" ? compileLimits : undefined,
        });
        expect([result.verdict, result.isolation], result.failure?.message).toEqual([verdict, level]);
        expect((result.failure?.printed ?? "").length).toBeLessThan(20_000);
        expect((await usual("next.js", "const answer = (n) => n + n;")).verdict).toBe("accepted");
        await until(() => processesMentioning(aims.mark).length === 0, "its children to end");
        expect([existsSync(aims.target), connections]).toEqual([false, 0]);
      });
    }
  });
}

test("the probes do succeed where nothing stops them", async () => {
  const judge = await judgeFor("double", DOUBLE, { isolation: "process" });
  const own = createServer((socket) => socket.end());
  await new Promise((resolve) => own.listen(0, "127.0.0.1", resolve));
  const folder = folderWith({ "secret.txt": "2\n" });
  const aims = {
    secret: join(folder, "secret.txt"),
    target: join(folder, "written.txt"),
    port: own.address().port,
    workspace: judge.workspace.root,
    cache: process.env.KATA_CACHE_DIR,
  };
  const probes = misbehaviour(aims).filter(
    ([what, [name]]) =>
      name === "a.js" && /^(reads a private|imports the|lists the|writes outside|connects)/.test(what),
  );
  for (const [what, [name, source]] of probes) expect((await judge(name, source)).verdict, what).toBe("accepted");
  expect(probes).toHaveLength(5);
  own.close();
});
