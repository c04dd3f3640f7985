import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { prepare } from "../harness/engine/judge/prepare.ts";
import { openRunner } from "../harness/engine/judge/runner.ts";
import { limitsFor } from "../harness/engine/judge/settings.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { compareSolutions } from "../harness/engine/timing/compare-solutions.ts";
import { distinctNames } from "../harness/engine/timing/entries.ts";
import { findExecutables } from "../harness/runtime/process/tools.ts";
import { folderWith, judgeFor, kata, lacksProgram } from "./support/kata.ts";

const SUM = "function total(values) { let sum = 0; for (const value of values) sum += value; return sum; }\n";
const MARKUP = `<img src=x onerror=alert(1)>&amp;'.js`;
const SCRIPTED = `// </code></pre><script>document.title = "run"</script>\n${SUM}`;
const TOTAL = {
  "problems/total.yaml": `function: total
params:
  values: { type: list, length: 1..2000, items: { type: int, range: 1..1000 } }
returns: int
stdin: [values]
limits: { memory: 64MB }
reference: sum.js
expect: { hungry.js: memory-limit }
`,
  "solutions/total/sum.js": SUM,
};

describe("kata compare", () => {
  const cwd = folderWith({
    ...TOTAL,
    [`solutions/total/${MARKUP}`]: SCRIPTED,
    "solutions/total/wrong.js": "const total = (values) => values[0];\n",
    "solutions/total/hungry.js": `function total(values) {
      const waste = new Uint8Array(values.length > 1500 ? 1e8 : 1).fill(1);
      return values.reduce((sum, value) => sum + value * waste[0], 0);
    }`,
  });
  let run: unknown;
  beforeAll(async () => {
    const reporters = ["--reporter", "json", "--reporter", "markdown=out.md", "--reporter", "terminal=out.txt"];
    run = await kata(["compare", "total", "--for", "1s", "--html", "out.html", ...reporters], { cwd });
  });
  const named = (name) => run.json().solutions.find(({ solution }) => solution === name);
  const written = (name) => readFileSync(join(cwd, name), "utf8");

  it("ranks the right solutions on the same inputs", () => {
    expect(run.json()).toMatchObject({ format: 1, problem: "total" });
    const ranked = run.json().solutions.slice(0, 2);
    expect(ranked.map(({ solution }) => solution).sort()).toEqual([MARKUP, "sum.js"]);
    expect(ranked[0]).toMatchObject({ ratio: 1, size: ranked[1].size });
    for (const { medianMs, ratio, ratioInterval, standing, memoryBytes, growth } of ranked) {
      expect(medianMs).toBeGreaterThan(0);
      expect([ratioInterval[0] <= ratio, ratio <= ratioInterval[1]]).toEqual([true, true]);
      expect(["fastest", "tied", "slower"]).toContain(standing);
      expect([memoryBytes, growth]).toEqual([
        expect.any(Number),
        { exponent: expect.any(Number), label: expect.any(String) },
      ]);
    }
  });

  it("lists a wrong one with its failure, and exits with 1", () => {
    expect(named("wrong.js")).toMatchObject({
      verdict: "wrong-answer",
      standing: null,
      failure: { input: { values: [1, 1] } },
    });
    expect(written("out.txt")).toContain("wrong answer on total([1,1]): expected 2, got 1");
    expect(written("out.md")).toContain("- wrong.js: wrong answer");
    expect(run.status).toBe(1);
  });

  it("measures one that hits a limit up to where it gives out", () => {
    const hungry = named("hungry.js");
    expect(hungry).toMatchObject({ verdict: "memory-limit", ok: true, medianMs: expect.any(Number) });
    expect(hungry.size).toBeLessThanOrEqual(1500);
    expect(written("out.txt")).toMatch(
      /hungry\.js gives out at the memory limit \(this input, of size [\d,]+, is over the limit; one input of size [\d,]+ stayed/,
    );
  });

  it.skipIf(lacksProgram("chromium"))("writes a page that works offline, in the dark and on a phone", async () => {
    const browser = await chromium.launch({
      executablePath: findExecutables("chromium")[0],
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    });
    try {
      const page = await browser.newPage({
        viewport: { width: 360, height: 740 },
        offline: true,
        colorScheme: "light",
      });
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(pathToFileURL(join(cwd, "out.html")).href);
      expect(requests).toHaveLength(1);
      expect(await page.locator("script, img").count()).toBe(0);
      expect(await page.locator("tbody th").allTextContents()).toContain(MARKUP);
      expect(await page.locator("pre").allTextContents()).toContain(SCRIPTED);
      expect(await page.getByRole("img").count()).toBe(3);
      expect(await page.getByRole("img", { name: "Time against size" }).locator("circle").count()).toBeGreaterThan(15);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const light = await background();
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await background()).not.toBe(light);
    } finally {
      await browser.close();
    }
  });

  it("finds no growth where the problem has no size", async () => {
    const { json, status } = await kata([
      "compare",
      "chess-queen",
      "index-of.ts",
      "--for",
      "100ms",
      "--reporter",
      "json",
    ]);
    // One file alone is compared with the model solution.
    const unsized = expect.objectContaining({ verdict: "accepted", size: null, growth: null });
    expect(json().solutions).toEqual([unsized, unsized]);
    expect(status).toBe(0);
  });

  it("refuses a missing file with status 2", async () => {
    const { status, stderr } = await kata(["compare", "total", "absent.js"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("there is no file absent.js")]);
  });
});

const { session } = await judgeFor("total", TOTAL);
const solutionOf = (source, name = "one.js") =>
  readSolution(session.problem, join(folderWith({ [name]: source }), name));

describe("a timed batch in JavaScript", () => {
  async function batchOf(source, calls = 5) {
    const solution = await solutionOf(source);
    const program = await prepare(session.problem.task, solution, { isolation: session.settings.isolation });
    const runner = await openRunner(program, limitsFor(session.problem, solution.language, {}));
    await runner.time(["[[1,2]]"], calls);
    return runner.time(["[[1,2]]"], calls).finally(() => runner.close());
  }

  it("gives every call its own input, and keeps the file loaded", async () => {
    const source = `let calls = 0;
      function total(values) { if (values.pop() !== 2) throw Error("used"); if (++calls === 10) throw Error("tenth"); }`;
    expect((await batchOf(source)).fault.message).toContain("tenth");
  });

  it("waits for each promise", async () => {
    const source = `let calls = 0; async function total() { await null; if (++calls === 10) throw Error("tenth"); }`;
    expect((await batchOf(source)).fault.message).toContain("tenth");
  });

  it.each(["new Map()", "{}", "new Array(9).fill(0)"])(
    "loads a file anew once it fills a top-level %s",
    async (table) => {
      const outcome = await batchOf(`const memo = ${table}; let calls = 0;
      function total() { memo.set ? memo.set(1, 3) : (memo[1] = 3); if (++calls > 5) throw Error("still loaded"); }`);
      expect([outcome.fault, outcome.hint]).toEqual([undefined, expect.stringContaining("loaded anew")]);
    },
  );
});

it("falls back on fresh state for a solution that cannot be called twice", async () => {
  const once = await solutionOf(
    `let used = false;\n${SUM.replace("{", '{ if (used) throw Error("twice"); used = true;')}`,
  );
  const { entries } = await compareSolutions(session, [once], { durationMs: 100 });
  expect(entries[0].timing.medianMs).toBeGreaterThan(0);
  expect(entries[0].notes.join()).toContain("from fresh state");
});

it("times in whole processes a solution that a shared one gets wrong", async () => {
  const { session: tiny } = await judgeFor("same", {
    "problems/same.yaml":
      "function: same\nparams: { n: { type: int, range: 1..2 } }\nreturns: int\nreference: same.js\n",
    "solutions/same/same.js": "const same = (n) => n;\n",
  });
  const root = folderWith({ "leaky.js": "const same = (n) => (RegExp.first ??= n);\n" });
  const { entries } = await compareSolutions(tiny, [await readSolution(tiny.problem, join(root, "leaky.js"))], {
    durationMs: 1,
  });
  expect(entries[0].notes).toEqual([expect.stringContaining("timed in a new process")]);
  expect(entries[0].timing.processes).toBe(6);
});

it("tells files of one name apart", async () => {
  const [first, second] = [await solutionOf(SUM), await solutionOf(SUM)];
  expect(distinctNames([first, second])).toEqual([first.file, second.file]);
  expect(distinctNames([first, first])).toEqual(["one.js", "one.js (2)"]);
});

it("does not time the cases that must throw", async () => {
  const cwd = folderWith({
    "problems/half.yaml": `function: half
params: { n: int }
returns: int
examples: [{ input: { n: 4 }, output: 2 }, { input: { n: 99 }, throws: true }]
`,
    "solutions/half/a.js": "function half(n) { if (n % 2) throw new Error(); return n / 2; }",
  });
  const [solution] = (await kata(["compare", "half", "--for", "100ms", "--reporter", "json"], { cwd })).json()
    .solutions;
  expect(solution).toMatchObject({ verdict: "accepted", standing: "fastest", growth: null });
  expect(solution.notes).toBeUndefined();
});
