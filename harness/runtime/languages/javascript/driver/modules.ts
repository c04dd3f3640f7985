import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";
import { MAIN_FILE, TOP_LEVEL } from "../layout.ts";
import type { TopLevel } from "./top-level.ts";

export interface LoadedModule {
  exports: unknown;
  /** Reads a top-level variable by name. */
  variables: Record<string, () => unknown>;
}

export interface LoadOptions {
  /** Whether `require.main === module` holds. */
  asMain: boolean;
  topLevel?: TopLevel | undefined;
  /** Stand-ins for Node's modules, by name without `node:`. */
  substitutes?: Record<string, unknown> | undefined;
}

type Wrapper = (...context: unknown[]) => void;

const wrappers = new Map<string, Wrapper>();
const mainPath = join(__dirname, MAIN_FILE);

function wrapperOf(path: string, names: string[]): Wrapper {
  let wrapper = wrappers.get(path);
  if (!wrapper) {
    const code = readFileSync(path, "utf8");
    const strict = /^\s*"use strict";/.test(code) ? '"use strict";' : "";
    // Exposed before the body runs, so that hoisted functions are found even if the body then throws.
    const expose = `__kata.variables = {${names.map((name) => `["${name}"]: () => ${name}`).join(", ")}};`;
    const source = `(function (exports, require, module, __filename, __dirname, __kata, ${TOP_LEVEL}) {${strict}${expose}\n${code}\n})`;
    // Debuggers disagree on offsets, so the map that `--debug` adds allows for the wrapper's line itself.
    const lineOffset = code.lastIndexOf("\n//# sourceMappingURL=") < 0 ? -1 : 0;
    wrapper = runInThisContext(source, { filename: path, lineOffset }) as Wrapper;
    wrappers.set(path, wrapper);
  }
  return wrapper;
}

/** Evaluates the solution and its helpers anew, into `main`. Each file is compiled only once. */
export function loadSolution(main: LoadedModule, names: string[], options: LoadOptions): void {
  const { asMain, substitutes, topLevel } = options;
  const loaded = new Map<string, LoadedModule>();
  const evaluate = (path: string, module: LoadedModule): void => {
    loaded.set(path, module);
    const importModule = (id: string): unknown => {
      // An ES module makes its own `require`, which has to lead to the same stand-ins.
      if (/^(node:)?module$/.test(id)) return { ...require(id), createRequire: () => importModule };
      if (!id.startsWith(".")) return substitutes?.[id.replace(/^node:/, "")] ?? require(id);
      const helper = join(dirname(path), id);
      if (!wrappers.has(helper)) require.resolve(helper.replace(__dirname, "."));
      if (!loaded.has(helper)) evaluate(helper, { exports: {}, variables: {} });
      return loaded.get(helper)?.exports;
    };
    importModule.main = asMain ? main : require.main;
    const wrapper = wrapperOf(path, module === main ? names : []);
    wrapper.call(module.exports, module.exports, importModule, module, path, __dirname, module, topLevel);
  };
  evaluate(mainPath, main);
}
