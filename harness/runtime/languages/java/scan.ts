import { nameKey } from "../../../problem/model/problem.ts";
import type { FunctionTask } from "../../../problem/model/task.ts";
import { passedParams } from "../../../problem/model/task.ts";
import type { Mode } from "../../../problem/model/verdict.ts";
import { codeOf, flatten, membersOf } from "./outline.ts";

const READS_STDIN = /\bSystem\s?\.\s?in\b|\bFileDescriptor\.in\b|\breadln\(|\bjava\.lang\.System\.(in|\*)/;

export function detectMode(text: string, task: FunctionTask): Mode {
  const code = codeOf(text);
  const methods = flatten(membersOf(code)).filter((member) => member.kind === "method");
  const answers = methods.some(
    ({ name, params, isVoid }) =>
      nameKey(name) === nameKey(task.name) &&
      params.length === passedParams(task).length &&
      (!isVoid || task.result !== undefined),
  );
  if (answers || !methods.some(({ name }) => name === "main")) return "function";
  return READS_STDIN.test(code) || text.includes("/dev/stdin") || methods.length === 1 ? "program" : "function";
}

/** A class that the file uses and neither declares nor imports from the JDK may lie beside it, or in a package below. */
export function helperCandidates(text: string): string[] {
  const code = codeOf(text);
  const declared = [...code.matchAll(/\b(?:(?:class|interface|enum|record)\s+|import\s+javax?\.[\w.]*\.)(\w+)/g)];
  const known = new Set(declared.map(([, name]) => name));
  const used = [...new Set(code.match(/\b[A-Z]\w+/g))].filter((name) => !known.has(name)).slice(0, 200);
  const imported = [...code.matchAll(/\bimport\s+(?:static\s+)?(?!javax?\.)((?:[a-z_]\w*\.)+)/g)];
  const folders = new Set(["", ...imported.slice(0, 20).map(([, path = ""]) => path.replaceAll(".", "/"))]);
  return [...folders].flatMap((folder) => used.flatMap((name) => [`${folder}${name}.java`, `${folder}_${name}.java`]));
}
