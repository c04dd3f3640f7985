import type { StressRun } from "../../features/run/stress.ts";
import { shortPath } from "../../problem/model/path.ts";
import { formatBytes, formatDuration } from "../../problem/model/quantity.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { formatCount, plural, printableLine } from "../../problem/model/text.ts";
import type { RunReport } from "../data/report.ts";
import { resultWords } from "../failure-words.ts";
import { growthWords } from "../growth-words.ts";
import { expectationWords } from "../result-words.ts";
import { renderDetail } from "./failure.ts";
import type { Paint } from "./paint.ts";
import { shellWord } from "./shell-word.ts";
import { alignColumns } from "./width.ts";

function row(result: SolutionResult, hidesScores: boolean, paint: Paint): string[] {
  const { verdict, ok, cases, limits } = result;
  const colour =
    verdict === "skipped" ? paint.yellow : !ok ? paint.red : verdict === "accepted" ? paint.green : paint.dim;
  const mark = colour(verdict === "skipped" ? "-" : ok ? "✓" : "✗");
  const times = cases.map(({ cpuMs }) => cpuMs);
  const timed = (ms: number): string => (cases.length === 0 ? "" : formatDuration(ms));
  return [
    `${mark} ${printableLine(result.solution)}${result.mode === "program" ? paint.dim(" (program)") : ""}`,
    colour(resultWords(result) + expectationWords(result)),
    hidesScores || verdict === "skipped" || result.score === null ? "" : `${result.score}/${result.maxScore}`,
    cases.length === 0 ? "" : formatCount(cases.filter((run) => run.verdict === "accepted").length),
    timed(times.reduce((sum, ms) => sum + ms, 0)),
    timed(times.reduce((most, ms) => Math.max(most, ms), 0)),
    limits ? paint.dim(`${formatDuration(limits.timeMs)}, ${formatBytes(limits.memoryBytes)}`) : "",
  ];
}

function table({ results, hidesScores = false }: RunReport, paint: Paint): string {
  const headings = ["verdict", hidesScores ? "" : "score", "passed", "CPU", "slowest", "limits"].map((heading) =>
    paint.dim(heading),
  );
  const rows = [...new Set(results.map(({ problem }) => problem))].flatMap((problem, index) => [
    ...(index === 0 ? [] : [[]]),
    [paint.bold(printableLine(problem)), ...headings],
    ...results.filter((result) => result.problem === problem).map((result) => row(result, hidesScores, paint)),
  ]);
  return `${alignColumns(rows, [2, 3, 4, 5]).join("\n")}\n`;
}

function summary({ results, seed }: RunReport, paint: Paint): string {
  const count = (
    test: (result: SolutionResult) => boolean,
    words: string,
    colour: (text: string) => string,
  ): string[] => {
    const number = results.filter(test).length;
    return number === 0 ? [] : [colour(`${number} ${words}`)];
  };
  const counts = [
    ...count(({ ok, verdict }) => ok && verdict === "accepted", "accepted", paint.green),
    ...count(({ ok, verdict }) => ok && verdict !== "accepted" && verdict !== "skipped", "failed as expected", String),
    ...count(({ verdict }) => verdict === "skipped", "skipped", paint.yellow),
    ...count(({ ok }) => !ok, "not ok", paint.red),
  ];
  return `${plural(results.length, "solution")}: ${counts.join(", ")}  ${settingWords(results[0], seed, paint)}\n`;
}

function settingWords(result: SolutionResult | undefined, seed: string, paint: Paint): string {
  return paint.dim(`(isolation: ${result?.isolation}, seed: ${printableLine(seed)})`);
}

/** The failure or the shown case in full, with the command that runs it again. Empty if there is neither. */
function failureReport(result: SolutionResult, replayFlags: string[] | undefined, paint: Paint): string {
  const detail = result.failure ?? result.shown;
  const again = ["kata", "run", result.problem, shortPath(result.file), "--case", "last", ...(replayFlags ?? [])]
    .map(shellWord)
    .join(" ");
  return detail
    ? renderDetail(result, detail, paint, replayFlags && result.failure?.input ? [paint.dim(`again: ${again}`)] : [])
    : "";
}

/** Failures come first, so that the table is what stays on the screen. */
export function terminalReport(report: RunReport, paint: Paint): string {
  const { results, replayFlags } = report;
  const isRoutine = ({ ok, failure, verdict }: SolutionResult): boolean =>
    verdict === "skipped" || (ok && failure !== undefined && results.length > 1);
  const details = results
    .filter((result) => !isRoutine(result))
    .map((result) => failureReport(result, replayFlags, paint))
    .filter(Boolean);
  // A typed input has no score, and its one case is shown in full already.
  if (report.hidesScores && results.every(({ shown }) => shown)) return details.join("\n");
  const remarks = results.flatMap(({ solution, verdict, failure, shown, notes, growth }) => {
    const said = verdict === "skipped" ? [`skipped: ${failure?.message}`] : failure || shown ? [] : notes;
    const line = (remark: string, colour = paint.dim): string => `${colour(printableLine(`${solution}: ${remark}`))}\n`;
    return [
      ...(growth ? [line(growthWords(growth), growth.meets === false ? paint.yellow : String)] : []),
      ...said.map((remark) => line(remark)),
    ];
  });
  return [...details, table(report, paint), remarks.join("") + summary(report, paint)].join("\n");
}

export function terminalStress(
  { seed, passed, elapsedMs, result, slowest }: StressRun,
  replayFlags: string[],
  paint: Paint,
): string {
  const setting = settingWords(result, seed, paint);
  if (!result.ok)
    return `${failureReport(result, replayFlags, paint)}\n${plural(passed, "case")} passed before it  ${setting}\n`;
  const rate = formatCount(Math.round((passed / elapsedMs) * 1000));
  const words = `passed ${plural(passed, "case")} in ${formatDuration(elapsedMs)}, ${rate} a second`;
  const limit = formatDuration(result.limits?.timeMs ?? 0);
  const slowestLines = slowest
    ? `\n  the slowest input takes ${formatDuration(slowest.cpuMs)} of the ${limit} allowed, at size ${formatCount(slowest.size)}:\n  ${slowest.call}\n`
    : "";
  const notes = result.notes.map((note) => `${paint.dim(`  note: ${printableLine(note)}`)}\n`).join("");
  return `${paint.green("✓")} ${printableLine(result.solution)} ${words}  ${setting}\n${slowestLines}${notes}`;
}
