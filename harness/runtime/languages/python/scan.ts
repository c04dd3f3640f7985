import { nameKey } from "../../../problem/model/problem.ts";
import type { FunctionTask } from "../../../problem/model/task.ts";
import { passedParams } from "../../../problem/model/task.ts";
import type { Mode } from "../../../problem/model/verdict.ts";

/** Guesses from source text. A wrong guess costs a clear error or a flag, so these need no parser. */

const COMMENT_OR_STRING = /#.*|("""|''')[\s\S]*?(?:\1|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const READS_STDIN = /\b(stdin|fileinput)\b|(?<![\w.])(raw_)?input ?\(|[=,(] ?input\b|\b(open|read|FileIO)\( ?0\b/;
const DEFINITION = /^([ \t]*)(?:(?:async )?def +([\p{L}\p{N}_]+) *\(|([\p{L}\p{N}_]+) *= *lambda +\w)/gmu;

/** Without comments, and with every string empty. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (match) => (match.startsWith("#") ? "" : '""'));
}

/** The parameters of the list that opens just before `start`, less anything in brackets, and where it ends. */
function parameterList(code: string, start: number): { params: string[]; end: number } {
  let outer = "";
  let end = start;
  for (let depth = 1; end < code.length && depth > 0; end++) {
    const character = code.charAt(end);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    else if (depth === 1) outer += character;
  }
  const params = outer.split(",").map((param) => param.trim());
  return { params: params.filter((param) => !/^(self\b.*|cls\b.*|\*\*.*|[*/]?)$/s.test(param)), end };
}

/** Whether the definition can be reached from outside, takes the problem's arguments and gives something back. */
function answers(code: string, definition: RegExpExecArray, task: FunctionTask): boolean {
  const [head, indent = "", name] = definition;
  const enclosing = code.slice(0, definition.index).match(/^[a-z]+/gm);
  if (indent !== "" && enclosing?.at(-1) !== "class") return false;
  if (name === undefined) return true;
  const { params, end } = parameterList(code, definition.index + head.length);
  const passed = passedParams(task).length;
  const required = params.filter((param) => !/^\*|=/.test(param)).length;
  if (passed < required || (passed > params.length && !params.some((param) => param.startsWith("*")))) return false;
  const [body = ""] = code.slice(end).split(new RegExp(`\\n[ \\t]{0,${indent.length}}[^\\s)\\]}]`), 1);
  return task.result !== undefined || /\b(return *[^\s;]|yield\b)/.test(body);
}

export function detectMode(text: string, task: FunctionTask): Mode {
  const code = codeOf(text);
  const definitions = [...code.matchAll(DEFINITION)];
  if (!READS_STDIN.test(code) && !text.includes("/dev/stdin"))
    return definitions.length === 0 && /\bprint\b/.test(code) && !/\blambda\b/.test(code) ? "program" : "function";
  const named = definitions.filter(([, , name, variable]) => nameKey(name ?? variable ?? "") === nameKey(task.name));
  if (named.slice(-20).some((definition) => answers(code, definition, task))) return "function";
  // `input` is also a common name for a parameter, and then nothing is read.
  const isParameter =
    /\bdef .{0,300}[(,] ?input\b/.test(code) && !READS_STDIN.test(code.replace(/\binput\b(?! ?\()/g, ""));
  return isParameter ? "function" : "program";
}

export function helperCandidates(text: string): string[] {
  const code = codeOf(text);
  const namesIn = (list: string): string[] => list.split(",").map((item) => /[\p{L}\p{N}_.]+/u.exec(item)?.[0] ?? "");
  const modules = [
    ...[...code.matchAll(/^[ \t]*import +(.+)/gm)].flatMap(([, list = ""]) => namesIn(list)),
    ...[...code.matchAll(/^[ \t]*from +(\S+) +import *(\([^()]*|.+)/gm)].flatMap(([, from, list = ""]) =>
      namesIn(list).map((name) => `${from}.${name}`),
    ),
  ];
  const paths = modules.flatMap((module) => {
    const parts = module.split(".").filter((part) => part !== "");
    return parts.slice(0, 8).map((_, index) => parts.slice(0, index + 1).join("/"));
  });
  // A module in a package names its neighbours from the solution's folder, one level up.
  return [...new Set(paths)].flatMap((path) => [`${path}.py`, `${path}/__init__.py`, `../${path}.py`]);
}
