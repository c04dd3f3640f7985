import { isVariableName } from "../../../problem/model/identifier.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import type { FunctionTask } from "../../../problem/model/task.ts";
import type { Mode } from "../../../problem/model/verdict.ts";

/** Guesses from source text. A wrong guess costs a clear error or a flag, so these need no parser. */

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const SOURCE_EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs"];

function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (match) => (match.startsWith("/") ? " " : match));
}

export function readsStdin(text: string): boolean {
  return /\bstdin\b|\breadline\b|\bread(File)?Sync\s{0,9}\(\s{0,9}0\b/.test(withoutComments(text));
}

/** Every spelling of `name` that the code uses. */
function spellings(code: string, name: string): string[] {
  const key = nameKey(name);
  return [...new Set(code.match(IDENTIFIER))].filter((word) => nameKey(word) === key);
}

export function detectMode(text: string, task: FunctionTask): Mode {
  if (!readsStdin(text)) return "function";
  const code = text.replace(COMMENT_OR_STRING, " ");
  // One that takes no arguments is a program's main routine under the problem's name.
  const takesArguments = (name: string): boolean =>
    new RegExp(
      `\\b${name.replaceAll("$", "\\$")}\\s*(\\(\\s*[^\\s)]|[=:]\\s*(async\\s*)?(function[\\w\\s]*)?(\\(\\s*[^\\s)]|\\w+\\s*=>))`,
    ).test(code);
  return spellings(code, task.name).some(takesArguments) ? "function" : "program";
}

/** In compiled code, where every top-level declaration starts its line. */
export function topLevelNames(compiled: string, wanted: string): string[] {
  const declared = [
    ...compiled.matchAll(/^(?:(?:async )?function\*?|class|var|let|const) ([\p{L}_$][\p{L}\p{N}_$]*)/gmu),
  ];
  const names = [...spellings(compiled, wanted), ...declared.map((match) => match[1] ?? "")];
  // A spelling may be a reserved word, met as a property.
  return [...new Set(names)].filter((name) => !name.startsWith("__") && isVariableName(name));
}

export function helperCandidates(text: string): string[] {
  const imports = withoutComments(text).matchAll(/\b(?:from|import|require)[\s(]{0,9}["'](\.\.?\/[^"'\n]+)["']/g);
  return [...imports].flatMap(([, path = ""]) =>
    SOURCE_EXTENSIONS.map((extension) => withoutExtension(path) + extension),
  );
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[cm]?[jt]s$/i, "");
}
