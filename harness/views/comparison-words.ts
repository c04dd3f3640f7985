import { steepness } from "../engine/stats/growth.ts";
import type { Comparison, Entry, Timing } from "../engine/timing/comparison.ts";
import { formatBytes, formatDuration, MEGABYTE } from "../problem/model/quantity.ts";
import { showValue } from "../problem/model/show-value.ts";
import { clip, formatCount, listWords } from "../problem/model/text.ts";
import { verdictWords } from "../problem/model/verdict.ts";
import { onsetWords, resultWords } from "./failure-words.ts";
import { rateWords } from "./growth-words.ts";

/** The plain text that every reporter shares. It holds users' text as it is, which each reporter escapes its own way. */

export type TimedEntry = Entry & { timing: Timing };

/** Solutions that were timed on the same inputs. */
export interface Table {
  caption: string;
  headings: string[];
  rows: { entry: TimedEntry; cells: string[] }[];
}

/** The columns that hold numbers. */
export const NUMERIC_COLUMNS: number[] = [1, 2, 3, 5];

export function formatRatio(ratio: number): string {
  if (ratio >= 99.5) return formatCount(Number(ratio.toPrecision(3)));
  return ratio < 0.1 ? ratio.toPrecision(2) : ratio.toFixed(ratio >= 9.95 ? 1 : 2);
}

export function memoryWords({ timing: { memoryBytes: bytes }, result }: TimedEntry): string {
  if (bytes === undefined) return "";
  if (result.verdict === "memory-limit") return `> ${formatBytes(bytes)}`;
  // Resident memory moves by several pages from run to run.
  return bytes < MEGABYTE ? "< 1 MB" : formatBytes(bytes);
}

function cellsOf(entry: TimedEntry, hasGrowth: boolean): string[] {
  const { name, timing, curve } = entry;
  const [low, high] = timing.ratioInterval;
  const growth = curve ? `${curve.growth.label} (${curve.growth.exponent.toFixed(2)})` : "";
  return [
    name,
    formatDuration(timing.medianMs),
    `${formatRatio(timing.ratio)}×`,
    low === high ? "" : `${formatRatio(low)}–${formatRatio(high)}`,
    timing.standing ?? "",
    memoryWords(entry),
    ...(hasGrowth ? [growth] : []),
  ];
}

export function timedEntries({ entries }: Comparison): TimedEntry[] {
  return entries.filter((entry): entry is TimedEntry => entry.timing !== undefined);
}

export function tablesOf(comparison: Comparison): Table[] {
  const timed = timedEntries(comparison);
  const hasGrowth = timed.some(({ curve }) => curve);
  const headings = ["solution", "median", "ratio", "95% interval", "standing", "peak memory"];
  return [false, true].flatMap((isApart) => {
    const members = timed.filter(({ timing }) => timing.isApart === isApart);
    if (!members[0]) return [];
    const { size, processes } = members[0].timing;
    const inputs = size === undefined ? "on cases of the suite" : `at size ${formatCount(size)}`;
    const what = isApart ? `Those that give out, against ${timed[0]?.name}` : "Time per call";
    return {
      caption: `${what} ${inputs}, ${processes} processes each`,
      headings: hasGrowth ? [...headings, "growth"] : headings,
      rows: members.map((entry) => ({ entry, cells: cellsOf(entry, hasGrowth) })),
    };
  });
}

function winnerWords(ranked: TimedEntry[]): string[] {
  const [first, second] = ranked;
  if (!first || !second) return [];
  const tied = ranked.filter(({ timing }) => timing.standing === "tied");
  if (tied.length === 0)
    return [
      `${first.name} is fastest; the next, ${second.name}, takes ${formatRatio(second.timing.ratio)} times as long.`,
    ];
  const hidden = Math.max(...tied.map(({ timing }) => timing.ratioInterval[1]));
  const doubt =
    hidden > 1.25 ? `, though a difference of up to ${formatRatio(hidden)} times could hide in the noise` : "";
  return [`${listWords(tied.map(({ name }) => name))} are tied${doubt}.`];
}

function steeperGrowthWords({ entries }: Comparison): string[] {
  const labelled = entries.flatMap(({ name, isUsers, curve }) =>
    curve && curve.growth.label !== "inconclusive" ? [{ name, isUsers, family: curve.family, ...curve.growth }] : [],
  );
  const [best] = labelled.toSorted((a, b) => steepness(a.label) - steepness(b.label));
  const hasOneOwn = entries.filter(({ isUsers }) => isUsers).length === 1;

  return labelled
    .filter(({ label }) => best && steepness(label) > steepness(best.label))
    .map(({ name, isUsers, label, family }) => {
      const subject = isUsers && hasOneOwn ? `Yours (${name})` : name;
      return `${subject} grows ${rateWords(label)}${family ? ` with ${family} inputs` : ""}, the best here ${rateWords(best?.label ?? "")}.`;
    });
}

/** The conclusions, a sentence each. */
export function findingsOf(comparison: Comparison): string[] {
  const timed = timedEntries(comparison);
  const limited = timed.flatMap(({ name, result: { verdict, failure } }) =>
    failure ? [`${name} gives out at the ${verdictWords(verdict)} (${onsetWords(verdict, failure)}).`] : [],
  );
  return [...winnerWords(timed.filter(({ timing }) => !timing.isApart)), ...steeperGrowthWords(comparison), ...limited];
}

/** For each solution that is not ranked, its failure in a line. */
export function unrankedOf({ entries }: Comparison): { name: string; reason: string }[] {
  return entries
    .filter(({ timing }) => !timing)
    .map(({ name, result: { verdict, failure }, notes }) => {
      if (!failure) return { name, reason: notes.at(-1) ?? "there was no input to time it on" };
      const { call, expected, actual, message } = failure;
      const where = call ?? failure.caseWords;
      const what =
        verdict === "wrong-answer" && typeof expected !== "object" && expected !== undefined && actual !== undefined
          ? `expected ${showValue(expected, 40)}, got ${showValue(actual, 40)}`
          : clip(message.trim().split("\n")[0] ?? "", 200);
      return { name, reason: `${resultWords({ verdict, failure })}${where ? ` on ${clip(where, 70)}` : ""}: ${what}` };
    });
}

/** How single solutions were timed, where that was not the usual way. */
export function notesOf(comparison: Comparison): string[] {
  return timedEntries(comparison).flatMap(({ name, notes }) => notes.map((note) => `${name}: ${note}`));
}

export function settingWords({ entries, sizeFormula, isolation, seed }: Comparison): string {
  const size = sizeFormula ? `size (${sizeFormula})` : "size";
  const growth = entries.some(({ curve }) => curve)
    ? `Growth is the worst found against the input's ${size}, with its exponent. `
    : "";
  return `${growth}Isolation: ${isolation}. Seed: ${seed}.`;
}
