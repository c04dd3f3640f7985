import { existsSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { passedParams } from "../../problem/model/task.ts";
import { listWords } from "../../problem/model/text.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { named } from "../../runtime/languages/entry.ts";
import type { Definition } from "../../runtime/languages/outline.ts";
import { outlineOf } from "../../runtime/languages/outline.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import type { NameClues } from "../../runtime/workspace/path-clues.ts";
import { cluesIn } from "../../runtime/workspace/path-clues.ts";
import { entryWithId, readSpecText } from "../../runtime/workspace/problem-entries.ts";
import { knownAs, suggestProblems } from "../../runtime/workspace/problem-names.ts";
import type { SpecSummary } from "../../runtime/workspace/summaries.ts";
import { readSummaries } from "../../runtime/workspace/summaries.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { isFolder } from "../../runtime/workspace/workspace.ts";
import { problemsDefinedBy } from "./other-problem.ts";
import { SOURCE_EXTENSIONS } from "./solution.ts";

/** The problem that a file was taken to solve. */
export interface Inference {
  file: string;
  problem: string;
  /** What told: `its folder`, `its name`, or `its twoSum`. */
  clue: string;
}

/** Whether a command's first argument is a solution's file, where a problem could stand. A problem's name wins. */
export function isSolutionName(workspace: Workspace, name: string): boolean {
  if (!languageOf(name) || entryWithId(workspace, name)) return false;
  // `knownAs` ignores punctuation, which would make `basi.c` an alias `basic`.
  return !knownAs(readSummaries(workspace), name).some(({ aliases, title }) => [...aliases, title].includes(name));
}

async function definitionsIn(workspace: Workspace, file: string, command: string): Promise<Definition[]> {
  const language = languageOf(file);
  if (language && existsSync(file) && !isFolder(file))
    return (await outlineOf(language, readSource(file).text)).definitions;
  if (knownAs(readSummaries(workspace), file).length > 0)
    throw new UserError({
      message: `${file} is a problem, not a file`,
      help: `name it first: kata ${command} ${file} FILE`,
    });
  if (existsSync(file))
    throw new UserError({
      message: `${file} is not a solution's file`,
      help: `a solution is a file whose name ends in one of ${SOURCE_EXTENSIONS.join(" ")}`,
    });
  throw new UserError({
    message: `there is no file ${file}`,
    help: `check the path; for a file in solutions/, name the problem before the file: kata ${command} PROBLEM ${file}`,
  });
}

/** Tells apart problems whose functions have one name. */
function hasSameParams(definitions: Definition[], { entry }: SpecSummary): boolean {
  const { task } = parseSpec(entry.id, entry.specFile, readSpecText(entry));
  if (task.kind !== "function") return false;
  const wanted = passedParams(task).map(({ name, called }) => nameKey(called ?? name));
  return named(definitions, task.name).some(
    ({ params }) => params?.map(({ name }) => nameKey(name)).join() === wanted.join(),
  );
}

/** `command` is the one to repeat in the advice, if no single problem fits. */
export async function inferProblem(workspace: Workspace, file: string, command: string): Promise<Inference> {
  const definitions = await definitionsIn(workspace, file, command);
  const folder = dirname(resolve(file));
  const filed = basename(dirname(folder)) === "solutions" && entryWithId(workspace, basename(folder));
  if (filed) return { file, problem: filed.id, clue: "its folder" };

  const summaries = readSummaries(workspace);
  const byName = cluesIn(summaries, basename(file, extname(file)));
  const byFolder = cluesIn(summaries, basename(folder));
  const defined = problemsDefinedBy(definitions, summaries);
  // The file may define it and call it too, which hides it from `defined`.
  const agrees = (summary: SpecSummary): boolean =>
    defined.includes(summary) || named(definitions, summary.defines ?? "").some(({ kind }) => kind === "function");
  const spelled = [...new Set([...byName.named, ...byFolder.named])];
  const numbered = [...byName.numbered, ...byFolder.numbered];
  // A bare number is all that there is to go by in `15.py` with a function of another name.
  const isBareNumber = /^\d+\.\w+$/.test(basename(file)) && defined.length === 0;
  const pools = [
    [...new Set([...spelled, ...numbered])].filter(agrees),
    [...new Set([...spelled, ...defined])],
    isBareNumber ? byName.numbered : [],
  ];
  const pool = pools.find(({ length }) => length > 0) ?? [];
  // Where the path names one problem and the code another, params settle nothing.
  const areNamesakes = pool.every(({ defines }) => defines === pool[0]?.defines);
  const alike = areNamesakes && pool.length > 1 ? pool.filter((summary) => hasSameParams(definitions, summary)) : [];
  const candidates = alike.length === 1 ? alike : pool;

  const [chosen, other] = candidates;
  const help = `name the problem before the file: kata ${command} ${chosen?.id ?? "PROBLEM"} ${file}`;
  if (!chosen)
    throw new UserError({
      message: `cannot tell which problem ${file} solves: its folder, its name and its functions match none`,
      help: `${help}; ${suggestProblems(summaries, basename(file, extname(file)))}`,
    });
  if (other)
    throw new UserError({
      message: `${file} could solve ${listWords(
        candidates.map(({ id }) => id),
        "or",
      )}`,
      help,
    });
  const isIn = (clues: NameClues): boolean => [...clues.named, ...clues.numbered].includes(chosen);
  const clue = isIn(byName) ? "its name" : isIn(byFolder) ? "its folder" : `its ${chosen.defines}`;
  return { file, problem: chosen.id, clue };
}
