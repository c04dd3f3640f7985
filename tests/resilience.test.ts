import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { isRoot } from "../harness/runtime/process/isolation.ts";
import { parsePs } from "../harness/runtime/process/meter.ts";
import { findExecutables, openToEveryone, runTool } from "../harness/runtime/process/tools.ts";
import { folderWith, KATA, kata, lacking, lacksLanguage, start, startKata, until } from "./support/kata.ts";
import { DOUBLE, lacksIsolation, lacksProc, processesMentioning, uniqueSleep } from "./support/processes.ts";

const SOLUTIONS = {
  "right.ts": "export const answer = (n: number) => 2 * n;",
  "wrong.js": "const answer = (n) => n * n;",
};
const RUN = ["run", "double", "right.ts", "wrong.js", "--shrink-for", "0s", "--reporter", "json"];
const verdictsOf = (run) => (run.stdout ? run.json().results.map(({ verdict }) => verdict) : run.stderr);
const lacksNamespaces = lacking("mount namespaces", (await runTool(["unshare", "-Urm", "true"])).ok);

/** Runs kata after `script` has changed the mounts of a namespace of its own. */
function inNamespace(script, argv, options, flags = "-Urm") {
  return start([findExecutables("unshare")[0], flags, "/bin/sh", "-ec", `${script}; exec "$@"`, "sh", ...argv], options)
    .done;
}

for (const level of ["sandbox", "user", "process"]) {
  const absent = lacksProc || (await lacksIsolation(level));
  test.skipIf(absent).each(["SIGINT", "SIGKILL"])(
    `under ${level} isolation, %s to the judge leaves no process or folder`,
    async (signal) => {
      const mark = uniqueSleep();
      const temporary = folderWith();
      chmodSync(temporary, 0o755);
      const spin = `function answer() { require("child_process").spawn("sleep", ["${mark}"], { detached: true }); for (;;); }`;
      const cwd = folderWith({ ...DOUBLE, "spin.js": spin });
      const { child, done } = startKata(["run", "double", "spin.js", "--time-limit", "100s", "--isolation", level], {
        cwd,
        env: { TMPDIR: temporary },
      });
      await until(() => processesMentioning(mark).length > 0, "the solution to start");
      child.kill(signal);
      const { status, stdout } = await done;
      expect([status, stdout]).toEqual([signal === "SIGINT" ? 130 : null, ""]);
      await until(
        () => [mark, temporary].flatMap(processesMentioning).length + readdirSync(temporary).length === 0,
        "everything to be swept",
      );
    },
  );
}

describe("the cache", () => {
  const cwd = folderWith({ ...DOUBLE, ...SOLUTIONS });
  const expected = ["accepted", "wrong-answer"];

  test("may be shared by two judges, left by a killed one, and damaged", async () => {
    const env = { KATA_CACHE_DIR: folderWith() };
    const entries = join(env.KATA_CACHE_DIR, "entries");
    mkdirSync(entries);
    const killed = startKata(RUN, { cwd, env });
    await until(() => readdirSync(entries).length >= 2, "the first entries");
    killed.child.kill("SIGKILL");
    expect((await Promise.all([kata(RUN, { cwd, env }), kata(RUN, { cwd, env })])).map(verdictsOf)).toEqual([
      expected,
      expected,
    ]);

    const names = readdirSync(entries);
    const contents = names.map((name) => readFileSync(join(entries, name)));
    const damages = [
      (bytes) => bytes.subarray(0, bytes.length >> 1),
      (bytes) => bytes.with(-3, bytes.at(-3) ^ 1),
      (_, index) => contents.at(index - 1),
    ];
    for (const [index, name] of names.entries())
      writeFileSync(join(entries, name), damages[index % 3](contents[index], index));
    expect(verdictsOf(await kata(RUN, { cwd, env }))).toEqual(expected);
  });

  test.skipIf(lacksNamespaces).each(["size=64k", "ro"])("may be full or read-only: %s", async (options) => {
    const env = { KATA_CACHE_DIR: folderWith(), OPTIONS: options };
    const run = await inNamespace(
      'mount -t tmpfs -o "$OPTIONS" none "$KATA_CACHE_DIR"',
      [process.execPath, KATA, ...RUN, "--isolation", "process"],
      { cwd, env },
    );
    expect(verdictsOf(run)).toEqual(expected);
  });

  test("follows a changed reference", async () => {
    const own = folderWith({ ...DOUBLE, ...SOLUTIONS });
    await kata(RUN, { cwd: own });
    writeFileSync(join(own, "solutions/double/reference.js"), "exports.answer = (n) => n * n;\n");
    expect(verdictsOf(await kata(RUN, { cwd: own }))).toEqual(expected.toReversed());
  });
});

const lacksPython = await lacksLanguage("python", "process");

describe.skipIf(lacksNamespaces)("without /proc, bubblewrap or prlimit", () => {
  const cwd = folderWith({
    ...DOUBLE,
    ...SOLUTIONS,
    "spin.js": "function answer() { for (;;); }",
    "hog.js":
      "function answer(n) { const kept = []; for (let i = 0; i < 30; i++) kept.push(new Uint8Array(1e7).fill(1)); return 2 * n; }",
    "program.js": 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
    // Linux's own ps needs /proc, so this one prints what macOS's would from a copy mounted elsewhere.
    ps: `#!/bin/sh\n/bin/cat "$REAL_PROC"/[0-9]*/stat 2>/dev/null | /usr/bin/awk '{ p = $1; sub(/.*\\) /, ""); printf "%d %d %d 0:%05.2f\\n", p, $2, $22 * 4, ($12 + $13) / 100 }'\n`,
  });
  chmodSync(join(cwd, "ps"), 0o755);
  const hideProc = "mount -t tmpfs none /proc; PATH=/nonexistent";

  test.each([
    ["with ps, as on macOS", `mount --rbind /proc "$REAL_PROC"; mount --bind ps /bin/ps; ${hideProc}`],
    ["with no way to measure", hideProc],
  ])("the limits hold %s", async (_, script) => {
    const argv = [process.execPath, KATA, ...RUN, "spin.js", "hog.js", "program.js", "--time-limit", "600ms"];
    const run = await inNamespace(script, argv, { cwd, env: { REAL_PROC: folderWith() } });
    expect(verdictsOf(run)).toEqual(["accepted", "wrong-answer", "time-limit", "memory-limit", "accepted"]);
    expect(run.json().results[0].isolation).toBe("process");
  });

  test.skipIf(lacksPython)("with ps, a case in a fork is charged in full after others have ended", async () => {
    const problem = DOUBLE["problems/double.yaml"].replace(/^(examples|reference):[\s\S]*/m, "");
    const folder = folderWith({
      "problems/double.yaml": `${problem}examples: [{ input: { n: 1 }, output: 2 }, { input: { n: 2 }, output: 4 }]`,
      "slow.py": `import time
def answer(n):
    end = time.process_time() + (0.45 if n == 1 else 0.8)
    while time.process_time() < end: pass
    return 2 * n`,
    });
    const script = `mount --rbind /proc "$REAL_PROC"; mount --bind ${join(cwd, "ps")} /bin/ps; mount -t tmpfs none /proc`;
    const argv = [process.execPath, KATA, "run", "double", "slow.py", "--time-limit", "600ms", "--reporter", "json"];
    const run = await inNamespace(script, argv, { cwd: folder, env: { REAL_PROC: folderWith() } });
    expect(run.json().results[0].cases.map(({ verdict }) => verdict)).toEqual(["accepted", "time-limit"]);
  });

  test("asking for the sandbox says why there is none", async () => {
    const run = await inNamespace(hideProc, [process.execPath, KATA, ...RUN, "--isolation", "sandbox"], { cwd });
    expect([run.status, run.stderr]).toEqual([2, expect.stringContaining("/proc is not mounted")]);
  });
});

test("ps listings of macOS and Linux are read", () => {
  const listing = "  501     1  2048   0:01.25\n  502   501   100 1-02:03:04\n";
  expect(parsePs(listing).map(({ parent, cpuMs }) => [parent, cpuMs])).toEqual([
    [1, 1250],
    [501, 93_784_000],
  ]);
});

const cannotDropRoot =
  lacking("root, and a Node that others may run", isRoot() && openToEveryone(process.execPath)) ||
  (await lacksIsolation("sandbox"));

test.skipIf(cannotDropRoot)("an ordinary user gets the sandbox too, and it hides their own files", async () => {
  const cwd = folderWith({ ...DOUBLE, ...SOLUTIONS });
  writeFileSync(
    join(cwd, "peek.js"),
    `const answer = (n) => require(${JSON.stringify(join(cwd, "solutions/double/reference.js"))}).answer(n);`,
  );
  const installed = folderWith();
  const asNobody = [
    "setpriv",
    "--reuid=65534",
    "--regid=65534",
    "--clear-groups",
    process.execPath,
    join(installed, "harness/bin/kata.js"),
  ];
  const env = { FROM: PACKAGE_ROOT, TO: installed, HOME: cwd, KATA_CACHE_DIR: join(cwd, "cache") };
  const run = await inNamespace(
    'mount --bind "$FROM" "$TO"; chown -R 65534 .',
    [...asNobody, ...RUN, "peek.js"],
    { cwd, env },
    "-m",
  );
  expect(verdictsOf(run)).toEqual(["accepted", "wrong-answer", "runtime-error"]);
  expect(run.json().results[0].isolation).toBe("sandbox");
});

test.skipIf(cannotDropRoot)("a package installed under /usr keeps its references out of the sandbox", async () => {
  const peek = 'exports.chessQueen = () => require("fs").readdirSync("/usr/local/src/solutions");';
  const cwd = folderWith({ "peek.js": peek });
  const argv = [process.execPath, "/usr/local/src/harness/bin/kata.js", "run", "chess-queen", "index-of.ts", "peek.js"];
  const run = await inNamespace(
    'mount --bind "$FROM" /usr/local/src',
    [...argv, "--reporter", "json"],
    { cwd, env: { FROM: PACKAGE_ROOT } },
    "-m",
  );
  expect(verdictsOf(run)).toEqual(["accepted", "runtime-error"]);
  expect(run.json().results[1].failure.message).toContain("ENOENT");
});
