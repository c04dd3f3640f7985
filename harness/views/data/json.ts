import type { MutationScore, Survivor } from "../../features/author/mutants/score-mutants.ts";
import type { Verification } from "../../features/author/verify.ts";
import type { ProblemList, ProgressReport } from "../../features/practice/overview.ts";
import type { CaseList } from "../../features/run/cases.ts";
import type { StressRun } from "../../features/run/stress.ts";
import { encodePlain } from "../../problem/model/codec.ts";
import { VERSION } from "../../problem/model/package.ts";
import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";
import type { RunReport } from "./report.ts";

export const REPORT_FORMAT = 1;

/** Keys are picked one by one, because every key that goes out is a promise. */
export function detailJson(detail: CaseDetail | undefined): object | undefined {
  if (!detail) return undefined;
  const { shrunk, stoppedEarly, size, passedSize, input, expected, actual, message, line, printed } = detail;
  const values = {
    input,
    expected,
    actual,
    message,
    line,
    printed,
    mayBreak: detail.mayBreak,
    dialogue: detail.dialogue,
  };
  return { case: detail.case, shrunk, stoppedEarly, size, passedSize, ...values };
}

export function resultJson(result: SolutionResult): object {
  const { problem, solution, language, mode, isolation, limits, verdict, ok, score, maxScore, groups, cases } = result;
  const notes = result.notes.length > 0 ? result.notes : undefined;
  return {
    problem,
    solution,
    language,
    mode,
    isolation,
    limits,
    verdict,
    ok,
    score,
    maxScore,
    groups,
    cases,
    failure: detailJson(result.failure),
    shown: detailJson(result.shown),
    searched: result.searched,
    growth: result.growth,
    trace: result.trace?.steps,
    traceIsCut: result.trace?.isCut || undefined,
    checked: result.checked,
    notes,
  };
}

/** JSON leaves the C1 controls and bidirectional marks bare, and a terminal would obey them. */
export function jsonText(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${encodePlain(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

export function jsonReport({ seed, results }: RunReport): string {
  return jsonText({ format: REPORT_FORMAT, version: VERSION, seed, results: results.map(resultJson) });
}

export function stressJson({ seed, passed, elapsedMs, result, slowest: found }: StressRun): string {
  const slowest = found && { input: found.input, size: found.size, cpuMs: found.cpuMs };
  const results = [resultJson(result)];
  return jsonText({
    format: REPORT_FORMAT,
    version: VERSION,
    seed,
    passed,
    elapsedMs: Math.round(elapsedMs),
    slowest,
    results,
  });
}

export function casesJson({ problem, seed, cases, notes }: CaseList): string {
  const listed = cases.map(({ call: _shown, ...known }) => known);
  return jsonText({ format: REPORT_FORMAT, problem, seed, cases: listed, notes: notes.length > 0 ? notes : undefined });
}

function mutationJson({
  file,
  score,
  possible,
  tried,
  uncompiled,
  caught,
  survivors,
  equivalent,
  saved,
}: MutationScore): object {
  const mutantJson = ({ line, change, result }: Survivor): object => {
    const { input, expected, actual } = result?.failure ?? {};
    return { line, change, verdict: result?.verdict, input, expected, actual };
  };
  const lists = { survivors: survivors.map(mutantJson), equivalent: equivalent.map(mutantJson) };
  return { file, score, possible, tried, uncompiled, caught, ...lists, saved };
}

export function verificationsJson(verifications: Verification[]): string {
  const problems = verifications.map(({ id, caseCount, faults, notes, isUnchanged, mutation }) => ({
    problem: id,
    ok: faults.length === 0,
    cases: caseCount,
    unchanged: isUnchanged || undefined,
    mutants: mutation && mutationJson(mutation),
    notes: notes.length > 0 ? notes : undefined,
    faults: faults.map(({ message, place, help }) => ({ message, file: place?.file, line: place?.line, help })),
  }));
  return jsonText({ format: REPORT_FORMAT, problems });
}

export function problemListJson({ problems, list }: ProblemList): string {
  return jsonText({ format: REPORT_FORMAT, list, problems });
}

export function progressJson(report: ProgressReport): string {
  const { solved, total, topics, problems, calendar, streak, weakTopics, failingInputs } = report;
  return jsonText({
    format: REPORT_FORMAT,
    solved,
    total,
    topics,
    problems,
    calendar,
    streak,
    weakTopics,
    failingInputs,
  });
}
