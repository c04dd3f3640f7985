import { judgeFile } from "../features/run/judge-file.ts";
import { UserError } from "../problem/model/diagnostic.ts";
import { plainCopy } from "../problem/model/value.ts";
import { loadProblem as loadSpec } from "../runtime/workspace/problems.ts";
import { openWorkspace } from "../runtime/workspace/workspace.ts";
import { comparisonJson } from "../views/data/comparison-json.ts";
import { resultJson } from "../views/data/json.ts";
import { explanation } from "../views/result-words.ts";
import { checkOption, POSITIVE, requestOf } from "./options.ts";
import type * as surface from "./surface.d.ts";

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

export const judge: typeof surface.judge = async (problem, file, options = {}) => {
  const result = await judgeFile({ ...requestOf(problem, options), file });
  return { ...resultJson(result), report: explanation(result) } as surface.Result;
};

export const compare: typeof surface.compare = async (problem, files, { durationMs, ...options } = {}) => {
  checkOption("durationMs", durationMs, POSITIVE);
  const request = { ...requestOf(problem, options), files, durationMs };
  if (files.length === 0) throw new UserError({ message: "there is nothing to judge", help: "name at least one file" });
  const feature = await import("../features/compare/compare.ts");
  return comparisonJson(await feature.compare(request));
};
