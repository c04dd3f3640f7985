import { Console } from "node:console";
import { existsSync } from "node:fs";
import { SourceMap, type SourceMapping } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { messageOf, type Place, ProblemError } from "../../problem/model/diagnostic.ts";
import type { Family, Hooks } from "../../problem/model/hooks.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { type Input, plainCopy } from "../../problem/model/value.ts";
import { blaming } from "../../problem/spec/guard.ts";
import { contentOf, openReadLog } from "../store/reads.ts";
import { compileHooks, IMPORT_META } from "./compile-hooks.ts";
import { requireForHooks } from "./hook-modules.ts";

const SCRIPT_NAME = "kata-hooks";

/** Suites must be the same on every run, so a hook's chance has to come from the seed. */
const SEEDED_MATH = Object.create(null, {
  ...Object.getOwnPropertyDescriptors(Math),
  random: {
    value(): never {
      throw new Error(
        "Math.random() would make the suite differ from run to run; use the `random` that a family is given",
      );
    },
  },
});

export function hooksFileOf(root: string, id: string, log?: ReadLog): string | undefined {
  const candidates = [".ts", ".js", ".mts", ".mjs", ".cjs"].map((extension) => join(root, "problems", id + extension));
  for (const file of candidates) log?.note(file);
  return candidates.find((file) => existsSync(file));
}

export interface LoadedHooks {
  hooks: Hooks;
  code: string;
  hookReads: ReadLog;
}

/** Each hook comes wrapped, so that one that throws, hangs or returns nonsense is named in a `ProblemError`. */
export async function loadHooks(root: string, id: string, log?: ReadLog): Promise<LoadedHooks> {
  const hookReads = openReadLog(contentOf, log);
  const file = hooksFileOf(root, id, log);
  if (!file) return { hooks: {}, code: "", hookReads };
  const { code, sourceMap } = await compileHooks(file, log);

  const placeOf = (error: unknown): Place => {
    const [, line, column] =
      new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec((error as Error | undefined)?.stack ?? "") ?? [];
    const map = new SourceMap(JSON.parse(sourceMap));
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1) as SourceMapping;
    return line && entry.originalSource
      ? {
          file: resolve(dirname(file), entry.originalSource),
          line: entry.originalLine + 1,
          column: entry.originalColumn + 1,
        }
      : { file };
  };
  const wrap = <A extends unknown[], R>(
    title: string,
    hook: unknown,
    returns?: { types: string[]; help: string },
  ): ((...values: A) => R) => {
    const subject = { message: `${title} of ${id}`, place: { file } };
    if (typeof hook !== "function")
      throw new ProblemError({
        ...subject,
        message: `${subject.message} is not a function`,
        help: "export a function",
      });
    return (...values) =>
      blaming(subject, () => {
        let result: unknown;
        try {
          result = hook(...values);
        } catch (error) {
          throw new ProblemError({
            message: `${subject.message} threw: ${messageOf(error)}`,
            place: placeOf(error),
            help: "make it work for every input that it can be given",
          });
        }
        if (!returns || returns.types.includes(typeof result)) return result as R;
        throw new ProblemError({
          ...subject,
          message: `${subject.message} returned ${result instanceof Promise ? "a promise" : String(result)}`,
          help: returns.help,
        });
      });
  };

  const module: { exports: Record<string, unknown> } = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: requireForHooks(file, hookReads),
    __filename: file,
    __dirname: dirname(file),
    [IMPORT_META]: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) },
    Math: SEEDED_MATH,
    // Standard output may be carrying a JSON report.
    console: code.includes("console") ? new Console(process.stderr) : undefined,
  };
  const script = compileFunction(code, Object.keys(scope), { filename: SCRIPT_NAME });
  wrap("the hooks file", script)(...Object.values(scope));
  const exported = { ...(module.exports.default as object), ...module.exports } as Record<string, unknown>;
  const optional = <A extends unknown[], R>(
    name: string,
    types: string[],
    help: string,
  ): ((...values: A) => R) | undefined =>
    exported[name] === undefined ? undefined : wrap(`the \`${name}\` hook`, exported[name], { types, help });
  if (exported.families !== undefined && typeof exported.families !== "object") {
    throw new ProblemError({
      message: `\`families\` of ${id} is not an object`,
      place: { file },
      help: "export const families = { name: (random, size) => input }",
    });
  }
  const families = Object.entries(exported.families ?? {}).map(([name, family]): [string, Family] => [
    name,
    wrap(`the family \`${name}\``, family),
  ]);
  const valid = optional<[Input], boolean | string>("valid", ["boolean", "string"], "return true, false or a message");
  const hooks: Hooks = {
    // A copy, so that a hook that sorts its input does not change the case.
    valid: valid && ((input) => valid(plainCopy(input))),
    families: Object.fromEntries(families),
    check: optional("check", ["boolean", "string"], "return true, or a message that says what is wrong"),
    draw: optional("draw", ["string", "undefined"], "return a string, or undefined for no picture"),
  };
  return { hooks, code, hookReads };
}
