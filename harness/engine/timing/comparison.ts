import type { SolutionResult } from "../../problem/model/result.ts";
import type { IsolationLevel } from "../../problem/model/verdict.ts";
import type { Growth, Point } from "../stats/growth.ts";
import type { Standing } from "../stats/ratio.ts";

/** One solution's times over rising sizes, on one kind of input. */
export interface Curve {
  /** Undefined for random inputs. */
  family: string | undefined;
  points: (Point & { scale: number })[];
  growth: Growth;
}

export interface Timing {
  /** Of the inputs that were timed. Undefined where the problem has no size. */
  size: number | undefined;
  /** Per call: each process's median, averaged over the processes. */
  medianMs: number;
  /** To the leader's time on the same inputs. */
  ratio: number;
  ratioInterval: [low: number, high: number];
  /** Undefined for a solution that hits a limit and yet is no slower until then. */
  standing: Standing | undefined;
  /** Of a fresh process on the suite's heaviest cases, or the limit if it broke that. Undefined if it failed there. */
  memoryBytes: number | undefined;
  processes: number;
  /** It hits a limit, so it was timed against the leader on smaller inputs than the rest. */
  isApart: boolean;
}

export interface Entry {
  /** The file's name, with more of its path where two share one. */
  name: string;
  source: string;
  /** Not one of the package's own solutions. */
  isUsers: boolean;
  result: SolutionResult;
  /** Absent for a solution that is not ranked. */
  timing?: Timing | undefined;
  /** The curve that grows worst. */
  curve?: Curve | undefined;
  /** What a reader should know about how it was timed. */
  notes: string[];
}

export interface Comparison {
  problem: string;
  title: string;
  seed: string;
  isolation: IsolationLevel;
  /** The spec's `size`, if it gives one. */
  sizeFormula: string | undefined;
  /** The ranked ones first, fastest first. */
  entries: Entry[];
  warnings: string[];
}

export type ComparisonStep = { step: "judging" | "growth"; solution: string } | { step: "timing"; processes: number };

/** `fraction` is the share of the work that is done. */
export type ComparisonProgress = { kind: "comparing"; fraction: number } & ComparisonStep;
