import { type FileTree, readText } from "../file-tree.ts";
import { type ExpectedVerdict, FAILURES_OF } from "./verdicts.ts";

const SETTINGS_FILE = "domjudge-problem.ini";

const VERDICTS: [name: RegExp, verdicts: ExpectedVerdict[]][] = [
  [/^(correct|accepted)$/i, ["accepted"]],
  [/^(wrong.?answer|no.?output)$/i, FAILURES_OF.WA],
  [/^time.?limit/i, FAILURES_OF.TLE],
  [/^run.?(time.?)?error$/i, FAILURES_OF.RTE],
  [/^output.?limit$/i, ["output-limit"]],
  [/^compiler?.?error$/i, ["compile-error"]],
];

/** What the contest system DOMjudge keeps in a file of its own, in the packages that it exports. */
export function domjudgeSetting(tree: FileTree, key: string): string | undefined {
  const text = tree.has(SETTINGS_FILE) ? readText(tree, SETTINGS_FILE) : "";
  const value = new RegExp(`^[ \\t]*${key}[ \\t]*=(.*)`, "m").exec(text)?.[1];
  return value?.replace(/^\s*['"]?|['"]?\s*$/g, "") || undefined;
}

/** From a comment such as `@EXPECTED_RESULTS@: CORRECT, TIMELIMIT`, which overrules the submission's folder. */
export function verdictsInComment(source: string): ExpectedVerdict[] | undefined {
  const names = /@EXPECTED_RESULTS@:(.*)/i.exec(source)?.[1]?.match(/\w[\w-]*/g) ?? [];
  const verdicts = VERDICTS.flatMap(([pattern, meant]) => (names.some((name) => pattern.test(name)) ? meant : []));
  return verdicts.length > 0 ? [...new Set(verdicts)] : undefined;
}
