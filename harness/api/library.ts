import { judge as judgeSolution } from "../engine/judge/judge.ts";
import { plainCopy } from "../problem/model/value.ts";
import { loadProblem as loadSpec } from "../runtime/workspace/problems.ts";
import { openWorkspace } from "../runtime/workspace/workspace.ts";
import { comparisonJson } from "../views/data/comparison-json.ts";
import { resultJson } from "../views/data/json.ts";
import { explanation } from "../views/data/marks.ts";
import { checkOption, POSITIVE } from "./options.ts";
import type * as surface from "./surface.d.ts";
import { withSolutions } from "./with-solutions.ts";

export const loadProblem: typeof surface.loadProblem = async (name, options = {}) => {
  const workspace = openWorkspace(options.root);
  const { id, title, statement, examples } = await loadSpec(workspace, name);
  return {
    id,
    title,
    statement,
    examples: examples.map(({ input, output }) => ({
      input: plainCopy(input),
      output: output === undefined ? output : plainCopy(output),
    })),
    ...workspace,
  };
};

export const judge: typeof surface.judge = (problem, file, options = {}) =>
  withSolutions(problem, [file], options, async (session, [solution]) => {
    const result = await judgeSolution(session, solution);
    return { ...resultJson(result), report: explanation(result) } as surface.Result;
  });

export const compare: typeof surface.compare = async (problem, files, { durationMs, ...options } = {}) => {
  checkOption("durationMs", durationMs, POSITIVE);
  return withSolutions(problem, files, options, async (session, solutions) => {
    const { compareSolutions } = await import("../engine/timing/compare-solutions.ts");
    return comparisonJson(await compareSolutions(session, solutions, { durationMs }));
  });
};
