import { realpathSync } from "node:fs";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { checkSchema } from "../../problem/spec/check-schema.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { specSchema } from "../../problem/spec/schema.ts";
import { stampOf } from "../store/reads.ts";
import { cacheKey, keep, recall } from "../store/remember.ts";
import { listProblems, type ProblemEntry, readSpecText } from "./problem-entries.ts";
import type { Workspace } from "./workspace.ts";

/** What finding and listing a problem take. */
export interface SpecSummary extends Pick<Problem, "id" | "title" | "difficulty" | "topics" | "aliases"> {
  entry: ProblemEntry;
  /** The function or class that its solutions define. */
  defines?: string | undefined;
}

type OnBrokenSpec = (entry: ProblemEntry, error: unknown) => void;

/** A top-level key of a summary, with the lines that belong to it. */
const SUMMARY_KEY = /^(title|aliases|difficulty|topics|function|class):.*(\n[ -].*)*/gm;

export function summarizeSpec(entry: ProblemEntry): SpecSummary {
  const { id, title, difficulty, topics, aliases, task } = parseSpec(entry.id, entry.specFile, readSpecText(entry));
  return { entry, id, title, difficulty, topics, aliases, defines: task.kind === "text" ? undefined : task.name };
}

/** The package's specs are known to be sound, so only the lines that matter are parsed, in a twentieth of the time. */
function skimSpec(entry: ProblemEntry): SpecSummary {
  const lines = readSpecText(entry).match(SUMMARY_KEY) ?? [];
  const spec = checkSchema(specSchema, parseYaml(entry.specFile, lines.join("\n")));
  const { id } = entry;
  const { title = id, difficulty, topics = [], aliases = [] } = spec;
  return { entry, id, title, difficulty, topics, aliases, defines: spec.function ?? spec.class };
}

/** One cache entry for all of `entries`, which holds until one of their files is written. */
function summariesOf(
  entries: ProblemEntry[],
  summarize: (entry: ProblemEntry) => SpecSummary,
  onBroken?: OnBrokenSpec,
): SpecSummary[] {
  const key = cacheKey("summaries", entries.map(({ specFile }) => `${specFile} ${stampOf(specFile)}`).join("\n"));
  const known = recall<SpecSummary[]>(key);
  if (known) return known;
  const summaries = entries.flatMap((entry) => {
    try {
      return [summarize(entry)];
    } catch (error) {
      onBroken?.(entry, error);
      return [];
    }
  });
  if (summaries.length === entries.length) keep(key, summaries);
  return summaries;
}

/** Of every problem whose spec can be read, the workspace's first. No hook is loaded. */
export function readSummaries(workspace: Workspace, onBroken?: OnBrokenSpec): SpecSummary[] {
  const packageRoot = realpathSync(PACKAGE_ROOT);
  const entries = listProblems(workspace);
  const own = entries.filter(({ root }) => root !== packageRoot);
  const bundled = entries.filter(({ root }) => root === packageRoot);
  return [
    ...own.flatMap((entry) => summariesOf([entry], summarizeSpec, onBroken)),
    ...summariesOf(bundled, skimSpec, onBroken),
  ];
}
