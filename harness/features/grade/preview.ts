import { basename, dirname } from "node:path";
import { assess, checkAnswer, lazyInput, THROWS, UNCHECKED } from "../../engine/judge/assess.ts";
import { stubOf } from "../../engine/judge/attempts.ts";
import { judge } from "../../engine/judge/judge.ts";
import { modelSolutions } from "../../engine/judge/model-solutions.ts";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { prepare } from "../../engine/judge/prepare.ts";
import { scoreGroups, totalOf, undecidedGroups } from "../../engine/judge/score.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { readSolution } from "../../engine/judge/solution.ts";
import { unjudgedResult } from "../../engine/judge/unjudged.ts";
import { runnerFor } from "../../engine/judge/with-solution.ts";
import { shortSearch } from "../../engine/search/short-search.ts";
import type { Case } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { CaseResult, JudgeProgress, SolutionResult } from "../../problem/model/result.ts";
import { showValue } from "../../problem/model/show-value.ts";
import type { IsolationLevel, Verdict } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { languageNamed } from "../../runtime/languages/registry.ts";
import { chooseIsolation } from "../../runtime/process/isolation.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import type { Assignment } from "./assignment.ts";
import { readAssignment } from "./assignment.ts";
import { inPoints } from "./marks.ts";
import type { AssignmentRequest, LimitFlags, Part } from "./parts.ts";
import { closeParts, openParts, pointsOf } from "./parts.ts";

const CONSTANTS_TRIED = 6;

/** What one way of answering a problem would earn, in the assignment's points. */
export interface Trial {
  /** The file, or the answer. */
  what: string;
  verdict: Verdict;
  score: number | null;
  /** The groups that it earns points in. */
  groups: string[];
}

export interface PreviewedProblem {
  problem: string;
  points: number;
  model?: Trial | undefined;
  stub?: Trial | undefined;
  constant?: Trial | undefined;
}

export interface PreviewRequest extends AssignmentRequest {
  limits: LimitFlags;
  isolation: IsolationLevel | "auto";
}

function trialOf(what: string, result: SolutionResult, points: number): Trial {
  const { verdict, score, groups } = inPoints(result, points);
  return { what, verdict, score, groups: groups.filter((group) => group.score > 0).map(({ name }) => name) };
}

/** The commonest answers of each group, and of the whole suite. */
function likelyConstants({ groups }: Problem, suite: Case[]): string[] {
  const answers = suite.filter(({ expected }) => expected !== UNCHECKED && expected !== THROWS);
  const commonest = (cases: Case[]): string[] => {
    const counts = new Map<string, number>();
    for (const { expected } of cases) counts.set(expected, (counts.get(expected) ?? 0) + 1);
    return [...counts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, 2)
      .map(([expected]) => expected);
  };
  const byWorth = groups.toSorted(
    (a, b) => Number(b.perCase ?? false) - Number(a.perCase ?? false) || b.points - a.points,
  );
  const ofGroups = byWorth.flatMap(({ name }) => commonest(answers.filter(({ group }) => group === name)));
  return [...new Set([...commonest(answers), ...ofGroups])].slice(0, CONSTANTS_TRIED);
}

/** Scores a way of answering by what it does on each case that can still count. */
async function tryAnswers(
  session: Session,
  what: string,
  points: number,
  verdictOn: (asked: Case) => Promise<Verdict>,
): Promise<Trial> {
  const { groups: planned } = session.problem;
  const suite = await session.suite();
  const results: CaseResult[] = [];
  const failed = new Set<string>();
  for (const asked of suite) {
    const { name, group } = asked;
    if (!undecidedGroups(planned, failed).has(group)) continue;
    const verdict = await verdictOn(asked);
    if (verdict !== "accepted") failed.add(group);
    results.push({ name, group, verdict, cpuMs: 0 });
  }
  const groups = scoreGroups(planned, suite, results);
  const verdict = results.find((result) => result.verdict !== "accepted")?.verdict ?? "accepted";
  const unscored = unjudgedResult(session, { solution: "", file: "", language: "" }, verdict, {
    shrunk: false,
    message: "",
    printed: "",
  });
  return trialOf(what, { ...unscored, groups, score: totalOf(groups, "score") }, points);
}

/** A constant needs no process: the checker is simply given it for every case. */
function tryConstant(session: Session, answer: string, points: number): Promise<Trial> {
  const { problem } = session;
  return tryAnswers(session, showValue(decode(answer), 40), points, async ({ name, payload, expected }) => {
    if (expected === UNCHECKED) return "accepted";
    const isWrong =
      expected === THROWS ||
      (await checkAnswer(problem, name, lazyInput(problem.task, payload), decode(answer), decode(expected)));
    return isWrong ? "wrong-answer" : "accepted";
  });
}

/** In one process. Judging would start a fresh one for each failure that costs points, and a stub has hundreds. */
async function tryStub(session: Session, language: Language, points: number): Promise<Trial | undefined> {
  const { problem, settings } = session;
  const name = `stub${language.extensions[0]}`;
  const stub = { file: name, language, source: { name, text: stubOf(problem.task, language) }, helpers: [] };
  const program = await prepare(problem.task, stub, { isolation: settings.isolation });
  if (program.kind !== "ready") return undefined;
  const runner = await runnerFor(session, program, {});
  try {
    return await tryAnswers(session, language.title, points, async (asked) => {
      const outcome = await (runner.hasWarm ? runner.run(asked.payload) : runner.runCase(problem, asked));
      return (await assess(problem, asked, outcome)).fault?.verdict ?? "accepted";
    });
  } finally {
    await runner.close();
  }
}

async function previewPart(part: Part, { search, impliedImports }: Assignment): Promise<PreviewedProblem> {
  const { session } = part;
  const { problem } = session;
  const points = pointsOf(part);
  const tryModel = async (solution: Solution): Promise<Trial> => {
    const options = { shrinkMs: 0, search: search ? shortSearch(session) : undefined };
    return trialOf(basename(solution.file), await judge(session, { ...solution, impliedImports }, options), points);
  };
  const [file] = modelSolutions(problem);
  const model = file === undefined ? undefined : await readSolution(problem, file);
  const language = model?.language.functions ? model.language : languageNamed("javascript");
  // An object's answer is a list of its calls' results, and an interactor has no one answer.
  const answers =
    problem.task.kind === "class" || problem.isInteractive ? [] : likelyConstants(problem, await session.suite());
  const constants = await mapConcurrently(answers, 1, (answer) => tryConstant(session, answer, points));
  return {
    problem: problem.id,
    points,
    model: model && (await tryModel(model)),
    stub: await tryStub(session, language, points),
    constant: constants.sort((a, b) => (b.score ?? 0) - (a.score ?? 0))[0],
  };
}

/** What the model solution, the untouched stub and the best constant answer would earn. */
export async function previewAssignment(
  request: PreviewRequest,
  onEvent: (event: JudgeProgress) => void,
): Promise<PreviewedProblem[]> {
  const workspace = openWorkspace(request.root, dirname(request.assignmentFile));
  const assignment = readAssignment(request.assignmentFile, workspace, request.seed);
  const parts = await openParts(
    workspace,
    assignment,
    await chooseIsolation(request.isolation, [workspace.root]),
    request.limits,
  );
  try {
    return await mapConcurrently(parts, 1, (part) => {
      onEvent({ kind: "preparing", problem: part.assigned.id });
      return previewPart(part, assignment);
    });
  } finally {
    await closeParts(parts);
  }
}
