import { posix } from "node:path";
import picomatch from "picomatch";
import { someOf } from "../../../problem/model/text.ts";
import type { Spec } from "../../../problem/spec/schema.ts";
import { type FileSet, slugOf } from "../draft.ts";
import { childrenOf } from "../file-tree.ts";
import { verdictsInComment } from "./domjudge.ts";
import type { Package } from "./metadata.ts";
import { readProgram } from "./programs.ts";
import { readSettings, type Settings } from "./settings.ts";
import { type ExpectedVerdict, FAILURES_OF } from "./verdicts.ts";

const ANY = ["AC", "WA", "TLE", "RTE"];
const FAILURES = ANY.slice(1);

/** Every case gets a permitted verdict, and at least one gets a required one. */
type Rule = { permitted: string[]; required: string[] };

const FOLDER_RULES = new Map<string, Rule>([
  ["accepted", { permitted: ["AC"], required: ANY }],
  ["wrong_answer", { permitted: ["AC", "WA"], required: ["WA"] }],
  ["time_limit_exceeded", { permitted: ["AC", "TLE"], required: ["TLE"] }],
  ["run_time_error", { permitted: ["AC", "RTE"], required: ["RTE"] }],
  ["brute_force", { permitted: ["AC", "TLE", "RTE"], required: ["TLE", "RTE"] }],
  ["rejected", { permitted: ANY, required: FAILURES }],
  ["partially_accepted", { permitted: ANY, required: FAILURES }],
]);

/** In the legacy format a worse failure excuses a milder one. */
const LEGACY_FOLDER_RULES = new Map<string, Rule>([
  ["time_limit_exceeded", { permitted: ["AC", "WA", "TLE"], required: ["TLE"] }],
  ["run_time_error", { permitted: ANY, required: ["RTE"] }],
]);

/** The verdicts that kata may give, which are those of the first case that fails. Empty if nothing says. */
function verdictsFor(name: string, declared: Settings, isLegacy: boolean): ExpectedVerdict[] {
  const folder = posix.dirname(name);
  const usual = (isLegacy && LEGACY_FOLDER_RULES.get(folder)) || FOLDER_RULES.get(folder);
  const ruleOf = (glob: string, fallback?: Rule): Rule => ({
    permitted: declared.section(glob).words("permitted") ?? fallback?.permitted ?? ANY,
    required: declared.section(glob).words("required") ?? fallback?.required ?? ANY,
  });
  const globs = declared.keys.filter((glob) => glob && [name, folder].some((path) => picomatch.isMatch(path, glob)));
  if (!usual && globs.length === 0) return [];
  // The folder's own name replaces its usual rule, and any other pattern adds to it.
  const rules = [ruleOf(folder, usual), ...globs.filter((glob) => glob !== folder).map((glob) => ruleOf(glob))];
  const permitted = ANY.filter((verdict) => rules.every((rule) => rule.permitted.includes(verdict)));
  const mayPass = permitted.includes("AC") && rules.every(({ required }) => required.includes("AC"));
  return [
    ...(mayPass ? (["accepted"] as const) : []),
    ...new Set(
      Object.entries(FAILURES_OF).flatMap(([verdict, failures]) => (permitted.includes(verdict) ? failures : [])),
    ),
  ];
}

/** `submissions/FOLDER/NAME` becomes the solution `FOLDER-NAME`. */
export function readSubmissions(source: Package): { files: FileSet; expect: Spec["expect"] } {
  const { tree, notes, isLegacy } = source;
  const declared = readSettings(tree, ["submissions/submissions.yaml"]);
  const files: FileSet = new Map();
  const expect: NonNullable<Spec["expect"]> = {};
  const leftOut = new Map<string, string[]>();
  const paths = childrenOf(tree, "submissions").flatMap((folder) => childrenOf(tree, folder));
  for (const path of paths) {
    const name = path.slice("submissions/".length);
    const { sources, files: parts, whyUnusable } = readProgram(source, path);
    const [main] = sources;
    const verdicts = verdictsInComment(main?.text ?? "") ?? verdictsFor(name, declared, isLegacy);
    if (whyUnusable || !main || parts.length > 1 || verdicts.length === 0) {
      const reason = whyUnusable ?? (parts.length > 1 ? "it has several files" : "no verdict is expected of it");
      leftOut.set(reason, [...(leftOut.get(reason) ?? []), name]);
      continue;
    }
    const stem = slugOf(tree.has(path) ? name.replace(/\.[^.]+$/, "") : name);
    const ending = posix.extname(main.name);
    let file = stem + ending;
    for (let copy = 2; files.has(file); copy++) file = `${stem}-${copy}${ending}`;
    files.set(file, Buffer.from(main.text));
    if (verdicts.join() !== "accepted") expect[file] = verdicts;
  }
  for (const [reason, names] of leftOut) notes.push(`left out of the solutions, as ${reason}: ${someOf(names)}`);
  if (paths.length === 0) notes.push("the package has no submissions, so `kata verify` has no solution to try");
  return { files, expect: Object.keys(expect).length > 0 ? expect : undefined };
}
