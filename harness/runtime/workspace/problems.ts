import { type Diagnostic, UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { listWords } from "../../problem/model/text.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { digest } from "../store/cache.js";
import { contentOf, openReadLog } from "../store/reads.ts";
import { loadHooks } from "./hooks.ts";
import { entryWithId, type ProblemEntry, readSpecText } from "./problem-entries.ts";
import { knownAs, suggestProblems } from "./problem-names.ts";
import { readSummaries } from "./summaries.ts";
import type { Workspace } from "./workspace.ts";

/** By id, else by alias, else by title. Only those two need the specs to be read. */
export function findProblem(workspace: Workspace, name: string): ProblemEntry {
  const bare = name.replace(/^(.*[\\/])?(.+)\.ya?ml$/i, "$2");
  const byId = entryWithId(workspace, bare);
  if (byId) return byId;
  const summaries = readSummaries(workspace);
  const found = knownAs(summaries, bare);
  const [first, second] = found;
  if (first && !second) return first.entry;
  if (first) {
    const ids = found.map(({ id }) => id);
    throw new UserError({ message: `\`${name}\` could mean ${listWords(ids, "or")}`, help: "give the id" });
  }
  const help = /\.[a-z]{1,4}$/i.test(bare)
    ? `name the problem before the file: kata run PROBLEM ${name}`
    : suggestProblems(summaries, name);
  throw new UserError({ message: `unknown problem \`${name}\``, help });
}

export async function loadProblem(
  workspace: Workspace,
  name: string,
  onBadExample?: (fault: Diagnostic) => void,
): Promise<Problem> {
  const entry = findProblem(workspace, name);
  workspace.reads?.note(entry.specFile);
  const text = readSpecText(entry);
  const spec = parseSpec(entry.id, entry.specFile, text, onBadExample);
  const { hooks, code, hookReads } = await loadHooks(entry.root, entry.id, workspace.reads);
  return { ...spec, root: entry.root, hooks, hookReads, digest: digest(entry.id, text, code) };
}

/** A problem that lies in no workspace, and so has no hooks. */
export function problemFromText(id: string, text: string): Problem {
  const spec = parseSpec(id, `${id}.yaml`, text);
  return { ...spec, root: PACKAGE_ROOT, hooks: {}, hookReads: openReadLog(contentOf), digest: digest(text) };
}
