import { basename, parse } from "node:path";
import type { Problem } from "../../problem/model/problem.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";
import { SOURCE_EXTENSIONS } from "./solution.ts";

/**
 * The best approach in each language that it is written in: the first of `approaches` that passes, or else the
 * reference, and after it the files that share its stem.
 */
export function modelSolutions(problem: Problem): string[] {
  const passes = (name: string): boolean =>
    !Object.hasOwn(problem.expect, name) || !!problem.expect[name]?.includes("accepted");
  const named = Object.keys(problem.approaches).find(passes) ?? problem.reference;
  if (named === undefined) return [];
  return solutionsIn(problem.root, problem.id, SOURCE_EXTENSIONS)
    .filter((file) => parse(file).name === parse(named).name && passes(basename(file)))
    .sort((a, b) => Number(basename(b) === named) - Number(basename(a) === named));
}

/** The model solution in this language or, failing that, the one that the spec names. */
export function modelSolutionIn(problem: Problem, language: Language | undefined): string | undefined {
  const models = modelSolutions(problem);
  return models.find((file) => languageOf(file) === language) ?? models[0];
}

/** Less the copies of the model solution that someone who writes in `languages` has no use for. */
export function withoutOtherModels(problem: Problem, files: string[], languages: (Language | undefined)[]): string[] {
  const wanted = (languages.length > 0 ? languages : [undefined]).map((language) => modelSolutionIn(problem, language));
  const unwanted = modelSolutions(problem).filter((file) => !wanted.includes(file));
  return files.filter((file) => !unwanted.includes(file));
}
