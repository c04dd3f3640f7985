import { Console } from "node:console";
import { existsSync } from "node:fs";
import { createRequire, SourceMap, type SourceMapping } from "node:module";
import { dirname, join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { messageOf, type Place, ProblemError } from "../../problem/model/diagnostic.ts";
import type { Family, Hooks } from "../../problem/model/hooks.ts";
import { type Input, plainCopy } from "../../problem/model/value.ts";
import { blaming } from "../../problem/spec/guard.ts";
import { compileHooks } from "./compile-hooks.ts";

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

export function hooksFileOf(root: string, id: string): string | undefined {
  return [".ts", ".js", ".mts", ".mjs", ".cjs"]
    .map((extension) => join(root, "problems", id + extension))
    .find((file) => existsSync(file));
}

/** Each hook comes wrapped, so that one that throws, hangs or returns nonsense is named in a `ProblemError`. */
export async function loadHooks(root: string, id: string): Promise<{ hooks: Hooks; code: string }> {
  const file = hooksFileOf(root, id);
  if (!file) return { hooks: {}, code: "" };
  const { code, sourceMap } = await compileHooks(file);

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
  const script = compileFunction(code, ["module", "exports", "require", "Math", "console"], { filename: SCRIPT_NAME });
  // Standard output may be carrying a JSON report.
  wrap("the hooks file", script)(
    module,
    module.exports,
    createRequire(file),
    SEEDED_MATH,
    code.includes("console") ? new Console(process.stderr) : undefined,
  );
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
  return { hooks, code };
}
