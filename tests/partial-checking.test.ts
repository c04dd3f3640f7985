import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkedCasesOf } from "../harness/engine/judge/answer-suite.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { stress } from "../harness/engine/search/stress.ts";
import { verify } from "../harness/features/author/verify.ts";
import { judgeConcealed } from "../harness/features/grade/conceal.ts";
import { packProblem, unpackProblem } from "../harness/features/grade/queue/packed-problem.ts";
import { writeCases } from "../harness/features/run/cases.ts";
import { runSolutions } from "../harness/features/run/run.ts";
import { csvReport } from "../harness/views/data/csv.ts";
import { resultJson } from "../harness/views/data/json.ts";
import { explanation } from "../harness/views/result-words.ts";
import { folderWith, judgeFor } from "./support/kata.ts";

const SPEC = `function: twice
params: { n: { type: int, range: 1..30 } }
returns: int
limits: { time: 300ms }
examples: [{ input: { n: 9 }, output: 18 }]
`;
const twice = (before = "") => `function twice(n) { ${before}; return 2 * n; }`;
const ENDLESS = "if (n > 20) for (;;);";
const OVERFLOW = "if (n > 20) return 1 + twice(n)";

function filesOf(keys, reference) {
  if (reference === undefined) return { "problems/p.yaml": SPEC + keys };
  return { "problems/p.yaml": `${SPEC}reference: ref.js\n${keys}`, "solutions/p/ref.js": twice(reference) };
}
const open = (keys, reference) => judgeFor("p", filesOf(keys, reference));
const verified = async (keys, reference) =>
  (await verify({ root: folderWith(filesOf(keys, reference)), problems: ["p"] }))[0];

describe("generate: true, with no reference", async () => {
  const judge = await open("generate: true");

  it("checks answers on the examples, and says so", async () => {
    const result = await judge("a.js", "const twice = () => 18;");
    expect(resultJson(result)).toMatchObject({ verdict: "accepted", checked: { cases: 1, of: 30 } });
    expect(result.notes.join()).toContain("checked on the examples only");
    expect((await judge("b.js", "const twice = () => 0;")).failure).toMatchObject({
      case: "example-1",
      input: { n: 9 },
    });
  });

  it("finds crashes, in the suite and by stress", async () => {
    const source = twice("if (n > 12) throw 0");
    expect(await judge("a.js", source)).toMatchObject({ verdict: "runtime-error", failure: { input: { n: 13 } } });
    const solution = await readSolution(judge.session.problem, join(folderWith({ "a.js": source }), "a.js"));
    const { result } = await stress(judge.session, solution, { durationMs: 60_000, jobs: 1 });
    expect(result.failure.input).toEqual({ n: 13 });
  });
});

describe("an unresolved constraint", async () => {
  const judge = await open(
    "unresolved: [n is odd]",
    "if (n === 2) throw 0; if (n === 4) return null; if (n === 30) for (;;);",
  );

  it("leaves out the inputs that the reference crashes on, and outlasts a hang", async () => {
    const result = await judge("a.js", twice("if (n === 2 || n === 4) throw 0"));
    expect(result).toMatchObject({ verdict: "accepted", checked: { cases: 27, of: 28 } });
  });

  it("qualifies a failure on a generated input in every report", async () => {
    const source = twice("if (n === 6) return 0");
    const result = await judge("a.js", source);
    expect(resultJson(result).failure.mayBreak).toEqual(["n is odd"]);
    expect(csvReport({ results: [result] })).toContain("may break this constraint: n is odd");
    const solution = await readSolution(judge.session.problem, join(folderWith({ "a.js": source }), "a.js"));
    for (const text of [result, (await judgeConcealed(judge.session, solution)).result].map(explanation)) {
      expect(text).toMatch(/^possible wrong answer/);
      expect(text.match(/may break this constraint: n is odd/g)).toHaveLength(1);
    }
  });

  it("states a failure on an example flatly, and does not shrink it", async () => {
    const result = await judge("a.js", "const twice = () => 0;");
    expect(result.failure).toMatchObject({ input: { n: 9 }, shrunk: false, mayBreak: undefined });
    expect(explanation(result)).toMatch(/^wrong answer on example 1\n/);
  });
});

describe("a slow reference", () => {
  it.each([
    ["", ENDLESS],
    ["generate: true", OVERFLOW],
    ["referenceWhere: n <= 20", ENDLESS],
  ])("checks what it can finish, with %j", async (keys, reference) => {
    const judge = await open(keys, reference);
    const result = await judge("a.js", twice("if (n > 20) return 0"));
    expect(result).toMatchObject({ verdict: "accepted", checked: { cases: 20, of: 30, belowSize: 21 } });
    expect(result.notes.join()).toContain("every one below size 21");
    expect((await judge("b.js", twice("if (n === 20) return 0"))).verdict).toBe("wrong-answer");
    expect((await judge("c.js", twice("if (n > 25) throw 0"))).failure.input).toEqual({ n: 26 });
  });

  it("is waited for where it can finish, and the spec does not call it slow", async () => {
    const files = filesOf("", "if (n === 30) while (process.cpuUsage().user < 1.5e6);");
    const judge = await judgeFor("p", { ...files, "problems/p.yaml": files["problems/p.yaml"].replace("300ms", "2s") });
    expect((await judge("a.js", twice("if (n === 30) return 0"), { shrinkMs: 0 })).verdict).toBe("wrong-answer");
  });

  it("is still a fault when it crashes", async () => {
    const { session } = await open("generate: true", "if (n === 3) throw new Error('oops')");
    await expect(session.suite()).rejects.toThrow(/reference of p fails on .*oops/);
  });

  it("is a fault in verify unless the spec allows for it", async () => {
    expect(await verified("", OVERFLOW)).toMatchObject({ severity: "code" });
    const allowed = await verified("generate: true", OVERFLOW);
    expect(allowed).toMatchObject({ faults: [], notes: [expect.stringContaining("20 of 30 cases")] });
  });

  it("checks the grader's cases on a worker", async () => {
    const { session, workspace } = await open("generate: true", OVERFLOW);
    const packed = JSON.parse(await packProblem(workspace, session));
    // A worker on which the reference gets further.
    packed.files["solutions/p/ref.js"] = Buffer.from(twice()).toString("base64");
    const remote = await unpackProblem(JSON.stringify(packed), folderWith(), session.settings.isolation);
    expect(checkedCasesOf(await remote.suite())).toEqual(checkedCasesOf(await session.suite()));
    await remote.close();
  });

  it("leaves cases that can be written out and read back", async () => {
    const root = folderWith({ ...filesOf("referenceWhere: n <= 20", ENDLESS), "a.js": twice() });
    const folder = join(root, "written");
    await writeCases({ root, problem: "p", folder });
    const { results } = await runSolutions({ root, problems: ["p"], files: [join(root, "a.js")], casesFolder: folder });
    expect(results[0]).toMatchObject({ verdict: "accepted", checked: { cases: 20, of: 30 } });
  });
});
