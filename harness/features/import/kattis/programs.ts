import { posix } from "node:path";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { pathsIn, readText } from "../file-tree.ts";
import type { Package } from "./metadata.ts";

/** The format's own endings for languages that kata knows by others. */
const ENDINGS = new Map([
  [".C", ".cpp"],
  [".c++", ".cpp"],
  [".py3", ".py"],
]);

const SCRIPTS = ["build", "run"];

export const HEADER = /\.(h|hh|hpp|hxx)$/;

export interface ProgramFile {
  /** From the program's folder, with an ending that kata knows. */
  name: string;
  text: string;
}

/** A program is one file or a folder. `sources` are those of its files that are in one of kata's languages. */
export interface PackageProgram {
  path: string;
  files: ProgramFile[];
  sources: ProgramFile[];
  /** Why kata cannot run it whatever its shape, if so. */
  whyUnusable: string | undefined;
}

function knownName(name: string, text: string): string {
  if (posix.extname(name) === "" && !SCRIPTS.includes(name) && /^#!.*python/.test(text)) return `${name}.py`;
  return name.replace(/\.[^./]+$/, (ending) => ENDINGS.get(ending) ?? ending);
}

/** Judges once ran JavaScript in SpiderMonkey's shell, which has `readline` and `print` without asking. */
function needsShell({ name, text }: ProgramFile): boolean {
  return name.endsWith(".js") && /(?<![.\w])readline\(\)/.test(text) && !/\b(require|import|process)\b/.test(text);
}

export function readProgram({ tree, expand }: Package, path: string): PackageProgram {
  const [folder, paths] = tree.has(path) ? [posix.dirname(path), [path]] : [path, pathsIn(tree, path)];
  const files = paths.map((file) => {
    const text = expand(readText(tree, file));
    return { name: knownName(file.slice(folder.length + 1), text), text };
  });
  const sources = files.filter(({ name }) => languageOf(name) && !HEADER.test(name));
  const reasons: [boolean, string][] = [
    [files.some(({ name }) => SCRIPTS.includes(name)), "it has its own build or run script"],
    [sources.length === 0, "kata does not know its language"],
    [sources.some(({ text }) => /^#!.*python2/.test(text)), "it is Python 2"],
    [sources.some(needsShell), "it is JavaScript for SpiderMonkey, not Node"],
  ];
  return { path, files, sources, whyUnusable: reasons.find(([applies]) => applies)?.[1] };
}
