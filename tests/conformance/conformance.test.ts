import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../harness/problem/model/package.ts";
import { MEGABYTE } from "../../harness/problem/model/quantity.ts";
import { LANGUAGES } from "../../harness/runtime/languages/registry.ts";
import { judgeFor, lacksLanguage } from "../support/kata.ts";
import { lacksIsolation } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { markedLine, only, outcomeOf, withRunner } from "../support/written-case.ts";
import { PROBLEMS, rotate, SAMPLES } from "./problems.ts";

const behave = await judgeFor("behave", PROBLEMS);
const hurried = await judgeFor("behave", PROBLEMS, { timeLimitMs: 200 });
const cramped = await judgeFor("behave", PROBLEMS, { memoryBytes: 64 * MEGABYTE });
const [sampler, rotating, wrap] = await Promise.all(["sampler", "rotate", "wrap"].map((id) => judgeFor(id, PROBLEMS)));
const cannotChangeUser = await lacksIsolation("user");

const acting = (action, ...counts) => only(behave, ...counts.map((n) => [{ action, n }, n]));
const sampling = only(sampler, [
  { calls: [["Sampler", 7], ...SAMPLES.map(([call]) => call)] },
  [null, ...SAMPLES.map(([, result]) => result)],
]);

/** A test that costs a compile of its own or waits for a limit, and so runs in a sample of the languages. */
function costlyTest(language, title, body, { among = LANGUAGES, skip = false, mode } = {}) {
  if (sampleOf(among, 3, `${title} ${mode}`).includes(language)) test.skipIf(skip)(title, body);
}
const CALLED = LANGUAGES.filter(({ functions }) => functions);

/** What holds of a function and of a program alike. `accepted` with no note means that the warm process was believed. */
function behaviours(language, name, source, mode) {
  const run = (action, ...counts) => behave(name, source, acting(action, ...counts));
  const limitTest = (title, body) =>
    costlyTest(language, title, body, { mode, ...(mode === "function" && { among: CALLED }) });

  test("is accepted when right, in the mode that its source suggests", async () => {
    const result = await run("echo", 0, -5, 2147483647);
    expect([outcomeOf(result), result.mode, result.language]).toEqual(["accepted", mode, language.id]);
    expect(result.limits.timeMs).toBe(2000 * language.timeFactor);
  });

  test("gets a wrong answer, with what it gave", async () => {
    const result = await behave(name, source, only(behave, [{ action: "echo", n: 1 }, 2]));
    expect(result).toMatchObject({ verdict: "wrong-answer", failure: { expected: 2, actual: 1 } });
  });

  test("starts every case from fresh state", async () => {
    expect(outcomeOf(await run("count", 1, 2, 3))).toBe("accepted");
  });

  test("recurses 100,000 deep", async () => {
    expect(outcomeOf(await run("deep", 100_000))).toBe("accepted");
  });

  limitTest("names an endless recursion a stack overflow", async () => {
    expect(outcomeOf(await run("endless", 1))).toMatch(/^runtime-error: .*stack overflow/);
  });

  test("has its prints shown apart", async () => {
    const result = await behave(name, source, { ...acting("print", 4, 5), show: true });
    expect(outcomeOf(result)).toBe("accepted");
    expect(result.shown.printed).toContain("to stderr");
    if (mode === "function") expect(result.shown.printed).toContain("to stdout");
  });

  test("gets a runtime error with its own line and none of our frames", async () => {
    const { verdict, failure } = await run("throw", 1);
    expect(verdict).toBe("runtime-error");
    expect(failure.message + failure.printed).toContain("on purpose");
    expect(failure.message + failure.printed).not.toMatch(/kata[-_]|driver/i);
    if (language.functions) expect(failure.line).toBe(markedLine(source));
  });

  test("gets a runtime error for exiting with a bad status", async () => {
    expect((await run("exit", 1)).verdict).toBe("runtime-error");
  });

  limitTest("is held to the time limit", async () => {
    expect((await hurried(name, source, acting("spin", 1))).verdict).toBe("time-limit");
  });

  limitTest("is held to the memory limit, and may use most of it", async () => {
    expect(outcomeOf(await cramped(name, source, acting("hog", 40)))).toBe("accepted");
    expect((await cramped(name, source, acting("hog", 300))).verdict).toBe("memory-limit");
  });

  limitTest("is held to the output limit", async () => {
    const { verdict, failure } = await run("flood", 1);
    expect(verdict).toBe("output-limit");
    expect(failure.printed.length).toBeLessThan(20_000);
  });
}

function functionTests(language, fixture, name) {
  const compilingTest = (title, body) => costlyTest(language, title, body, { among: CALLED });

  describe("a function", () => behaviours(language, name, fixture.behave, "function"));

  test("a class takes and gives every type", async () => {
    expect(outcomeOf(await sampler(name, fixture.sampler, sampling))).toBe("accepted");
  });

  test("a function changes its argument in place", async () => {
    expect(outcomeOf(await rotating(name, fixture.rotate))).toBe("accepted");
  });

  test("the type `any` is passed where the language can hold it, and skipped where it cannot", async () => {
    const values = [null, 1.5, "x", [true, { a: [] }], {}];
    const cases = only(wrap, ...values.map((value) => [{ value }, { inside: value }]));
    const { verdict } = await wrap(name, fixture.wrap ?? fixture.rotate, cases);
    expect(verdict).toBe(language.functions.dynamic ? "accepted" : "skipped");
  });

  test("`time` makes as many calls as it is asked for", async () => {
    await withRunner(behave, name, fixture.behave, async (runner) => {
      const payloads = ['["echo",1]', '["deep",50]', '["throw",1]'];
      const timed = await runner.time(payloads, 2);
      expect(timed.fault).toBeUndefined();
      expect(timed.ms).toBeGreaterThan(0);
      expect((await runner.time(payloads.slice(0, 2), 101)).fault).toBeUndefined();
      expect((await runner.time(payloads, 3)).fault?.verdict).toBe("runtime-error");
    });
  });

  compilingTest("stubs compile, and then fail", async () => {
    for (const [judge, options] of [
      [sampler, sampling],
      [rotating, { shrinkMs: 0 }],
    ]) {
      const result = await judge(name, language.functions.stub(judge.session.problem.task), options);
      expect(outcomeOf(result)).toMatch(/^runtime-error: .*not written yet/);
    }
  });

  compilingTest("a reference gives generated cases their outputs", async () => {
    const files = {
      "problems/rotate.yaml": `${rotate}reference: ${name}\n`,
      [`solutions/rotate/${name}`]: fixture.rotate,
    };
    const generated = (await (await judgeFor("rotate", files)).session.suite()).slice(2);
    expect(generated.length).toBeGreaterThan(50);
    for (const { payload, expected } of generated) {
      const [items, k] = JSON.parse(payload);
      expect(JSON.parse(expected)).toEqual([...items.slice(k), ...items.slice(0, k)]);
    }
  });
}

for (const language of LANGUAGES) {
  const isMissing = await lacksLanguage(language.id);
  const lacksUser = cannotChangeUser || (await lacksLanguage(language.id, "user"));
  const hasFixture = existsSync(join(PACKAGE_ROOT, "tests", "conformance", "fixtures", `${language.id}.ts`));
  test(`${language.id} has a fixture`, () => expect(hasFixture).toBe(true));
  if (!hasFixture) continue;
  const fixture = await import(`./fixtures/${language.id}.ts`);
  const name = `mine${language.extensions[0]}`;

  describe.skipIf(isMissing).concurrent(language.id, () => {
    if (language.functions) functionTests(language, fixture, name);

    describe("a program", () => {
      behaviours(language, name, fixture.program, "program");

      test("may write to OUTPUT_PATH instead", async () => {
        const result = await behave(name, fixture.program, { ...acting("file", 12345, 6), show: true });
        expect(outcomeOf(result)).toBe("accepted");
        expect(result.shown.printed).toContain("to stdout");
      });
    });

    test("a compile error has the user's own line", async () => {
      const { verdict, failure } = await behave(name, fixture.broken, acting("echo", 1));
      expect([verdict, failure.line]).toEqual(["compile-error", markedLine(fixture.broken)]);
      expect(failure.message).not.toMatch(/kata[-_]|driver/i);
    });

    for (const isolation of ["process", "user"]) {
      const runsRight = async () => {
        const judge = await judgeFor(language.functions ? "rotate" : "behave", PROBLEMS, { isolation });
        const result = await (language.functions
          ? judge(name, fixture.rotate)
          : judge(name, fixture.program, acting("echo", 1)));
        expect([outcomeOf(result), result.isolation]).toEqual(["accepted", isolation]);
      };
      costlyTest(language, `runs under ${isolation} isolation`, runsRight, { skip: isolation === "user" && lacksUser });
    }
  });
}
