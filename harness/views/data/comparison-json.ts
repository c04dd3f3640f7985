import type { Growth } from "../../engine/stats/growth.ts";
import type { Standing } from "../../engine/stats/ratio.ts";
import type { Comparison, Entry } from "../../engine/timing/comparison.ts";
import { VERSION } from "../../problem/model/package.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { detailJson, REPORT_FORMAT } from "./json.ts";

/** What was not measured is null. docs/compare.md describes each key. */
export interface ComparedSolutionJson {
  solution: string;
  language: string;
  verdict: Verdict;
  ok: boolean;
  size: number | null;
  medianMs: number | null;
  ratio: number | null;
  ratioInterval: [low: number, high: number] | null;
  standing: Standing | null;
  memoryBytes: number | null;
  growth: Growth | null;
  failure?: object | undefined;
  notes?: string[] | undefined;
}

export interface ComparisonJson {
  format: number;
  version: string;
  seed: string;
  problem: string;
  solutions: ComparedSolutionJson[];
  warnings: string[];
}

const rounded = (value: number): number => Number(value.toPrecision(4));

function entryJson({ name, result, timing, curve, notes }: Entry): ComparedSolutionJson {
  return {
    solution: name,
    language: result.language,
    verdict: result.verdict,
    ok: result.ok,
    size: timing?.size ?? null,
    medianMs: timing ? rounded(timing.medianMs) : null,
    ratio: timing ? rounded(timing.ratio) : null,
    ratioInterval: timing ? [rounded(timing.ratioInterval[0]), rounded(timing.ratioInterval[1])] : null,
    standing: timing?.standing ?? null,
    memoryBytes: timing?.memoryBytes ?? null,
    growth: curve ? { exponent: Number(curve.growth.exponent.toFixed(2)), label: curve.growth.label } : null,
    failure: detailJson(result.failure),
    notes: notes.length > 0 ? notes : undefined,
  };
}

export function comparisonJson({ problem, seed, entries, warnings }: Comparison): ComparisonJson {
  return { format: REPORT_FORMAT, version: VERSION, seed, problem, solutions: entries.map(entryJson), warnings };
}
