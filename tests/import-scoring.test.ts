import { describe, expect, it } from "vitest";
import { scoreGroups, totalOf } from "../harness/engine/judge/score.ts";
import { dataFiles, importFrom, printing, refusalOf, sourceWith } from "./support/import-support.ts";

const CURRENT = "problem_format_version: 2025-09\ntype: scoring";
const LEGACY = "type: scoring";
const NAMES = ["sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4"];

/** Each case is its own number. `settings` are by folder under data/. */
function packageWith(problem, settings) {
  const file = problem === LEGACY ? "testdata.yaml" : "test_group.yaml";
  return sourceWith({
    "problem.yaml": problem,
    ...dataFiles(Object.fromEntries(NAMES.map((name) => [name, [name.at(-1), name.at(-1)]]))),
    ...Object.fromEntries(Object.entries(settings).map(([folder, text]) => [`data/${folder}/${file}`, text])),
  });
}

const subtasks = (extra = "") => ({
  ".": "on_reject: continue\ngrader_flags: ignore_sample",
  secret: `grader_flags: accept_if_any_accepted\n${extra}`,
  "secret/a": "grader_flags: min\naccept_score: 30",
  "secret/b": "grader_flags: min\naccept_score: 70",
});
const current = (a, b) => ({ "secret/a": `max_score: 30\n${a}`, "secret/b": `max_score: 70\n${b}` });

describe("a scoring package", () => {
  // The scores are those of a solution that fails no case, and then each single case in turn.
  it.each([
    ["legacy subtasks", LEGACY, subtasks(), [100, 100, 70, 70, 30, 30]],
    ["legacy subtasks that stop early", LEGACY, subtasks("on_reject: break"), [100, 100, 0, 0, 30, 30]],
    ["legacy sums", LEGACY, { ".": "on_reject: continue" }, [5, 4, 4, 4, 4, 4]],
    [
      "legacy averages",
      LEGACY,
      { ".": "on_reject: continue\ngrader_flags: ignore_sample", secret: "grader_flags: avg\naccept_score: 100" },
      [100, 100, 75, 75, 75, 75],
    ],
    ["a legacy minimum of all", LEGACY, { ".": "grader_flags: min\naccept_score: 9" }, [9, 0, 0, 0, 0, 0]],
    ["2025-09 groups", CURRENT, current("", "score_aggregation: sum"), [100, 100, 70, 70, 65, 65]],
    [
      "2025-09 requirements",
      CURRENT,
      current("require_pass: sample", "require_pass: [secret/a]"),
      [100, 0, 0, 0, 30, 30],
    ],
    ["2025-09 with no groups", CURRENT, {}, [100, 100, 75, 75, 75, 75]],
    [
      "the drafts' keys",
      CURRENT,
      { "secret/a": "scoring: { score: 40, aggregation: min }", "secret/b": "" },
      [100, 100, 60, 60, 40, 40],
    ],
  ])("keeps the scores of %s", async (_, problem, settings, scores) => {
    const { session } = await (await importFrom(packageWith(problem, settings))).openJudge();
    const suite = await session.suite();
    const scoreFailing = (failing) => {
      const results = suite.map((known) => ({
        ...known,
        verdict: known.name === failing ? "wrong-answer" : "accepted",
      }));
      return totalOf(scoreGroups(session.problem.groups, suite, results), "score");
    };
    expect([undefined, ...NAMES].map(scoreFailing)).toEqual(scores);
  });

  it("runs on after a failure for as long as points can be earned", async () => {
    const judge = await (await importFrom(packageWith(CURRENT, current("", "score_aggregation: sum")))).openJudge();
    const { verdict, score, cases } = await judge("some.js", printing("n === 4 ? n : -1"));
    expect({ verdict, score }).toEqual({ verdict: "wrong-answer", score: 35 });
    expect(cases.map(({ name }) => name)).toEqual(NAMES.filter((name) => name !== "secret/a/2"));
  });

  it("gives a group with no cases its points only if nothing failed", async () => {
    const { groups } = (await importFrom(packageWith(LEGACY, subtasks()))).problem;
    const scoreOf = (verdict) => totalOf(scoreGroups(groups, [{ group: "b" }], [{ group: "b", verdict }]), "score");
    expect(["accepted", "wrong-answer"].map(scoreOf)).toEqual([100, 0]);
  });

  it.each([
    ["greatest", LEGACY, { secret: "grader_flags: max" }],
    ["custom grader", LEGACY, { secret: "grading: custom" }],
    ["points when it fails", LEGACY, { secret: "reject_score: 1" }],
    ["lower it scores", `${LEGACY}\ngrading: { objective: min }`, {}],
    ["unbounded", CURRENT, { secret: "max_score: unbounded" }],
    [
      "least of several partial",
      CURRENT,
      { secret: "score_aggregation: min", ...current("score_aggregation: sum", "") },
    ],
    ["not a group before it", CURRENT, current("require_pass: secret/b", "")],
  ])("is refused where kata would score otherwise: %s", async (words, problem, settings) => {
    expect(await refusalOf(packageWith(problem, settings))).toContain(words);
  });
});
