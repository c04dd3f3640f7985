import type * as z from "zod/mini";
import { type Diagnostic, suggestName, UserError } from "../model/diagnostic.ts";
import { Literal } from "../model/literal.ts";
import { listWords } from "../model/text.ts";
import { valueAt } from "../model/value.ts";
import type { DataFile, Path } from "./data-file.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
  array: "a list",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

/** Every key that an object anywhere in the schema allows at this path. */
function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const definition = (schema as z.core.$ZodTypes)._zod.def;
  const [step, ...rest] = path;
  switch (definition.type) {
    case "object": {
      const inner = step === undefined ? undefined : definition.shape[String(step)];
      return inner ? keysAt(inner, rest) : Object.keys(definition.shape);
    }
    case "union":
      return definition.options.flatMap((option) => keysAt(option, path));
    case "optional":
    case "nullable":
      return keysAt(definition.innerType, path);
    case "lazy":
      return keysAt(definition.getter(), path);
    case "array":
      return keysAt(definition.element, rest);
    case "record":
      return keysAt(definition.valueType, rest);
    default:
      return [];
  }
}

/** Of a union's complaints, those of the alternative that the value was evidently meant as. */
function narrow(issue: Issue, path: Path, data: unknown): { issue: Issue; path: Path }[] {
  const full = [...path, ...issue.path];
  if (issue.code !== "invalid_union") return [{ issue, path: full }];
  const value = valueAt(data, full);
  const branches = issue.errors.map((issues) => issues.flatMap((inner) => narrow(inner, full, data)));
  const wrongKind = (found: { issue: Issue; path: Path }): boolean =>
    found.path.length === full.length &&
    (found.issue.code === "invalid_type" || (found.issue.code === "invalid_value" && typeof value === "object"));
  return branches.find((branch) => !branch.some(wrongKind)) ?? branches[0] ?? [];
}

function describe(issue: Issue, path: Path, file: DataFile, schema: z.core.$ZodType, base: Path): Diagnostic[] {
  const key = path.findLast((step) => typeof step === "string");
  const name = key === undefined ? "the file" : `\`${key}\``;
  const value = valueAt(file.data, path);
  const place = file.place(path);
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(schema, path.slice(base.length));
    return issue.keys.map((key) => ({
      message: `unknown key \`${key}\``,
      place: file.place([...path, key], "key"),
      help: suggestName(key, known, "keys here"),
    }));
  }
  if (value === undefined) return [{ message: `${name} is missing`, place, help: `add the key ${name}` }];
  const written = value instanceof Literal ? value.source : typeof value === "object" ? undefined : String(value);
  if (issue.code === "invalid_value" && path.at(-1) === "format") {
    if (issue.values.includes(Number(written)))
      return [{ message: "`format` must be a bare number", place, help: `write format: ${Number(written)}` }];
    return [
      {
        message: `this kata cannot read format ${written}`,
        place,
        help: `it reads format ${issue.values.join(", ")}; upgrade kata for later ones`,
      },
    ];
  }
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    const help = written === undefined ? `write ${listWords(choices, "or")}` : suggestName(written, choices, "choices");
    return [{ message: `${name} cannot be ${written === undefined ? "this" : `\`${written}\``}`, place, help }];
  }
  if (issue.code !== "invalid_type") {
    return [
      {
        message: `${name} is ${issue.code === "too_small" ? "too small" : "not valid"}`,
        place,
        help: Array.isArray(value) ? "list at least one item" : "write a number that is 0 or more",
      },
    ];
  }
  const kind = KINDS[issue.expected] ?? issue.expected;
  const isBounds = Array.isArray(value) && /^(range|length|totalLength|calls)$/.test(String(path.at(-1)));
  const quoteHelp = 'put it in quotes, since YAML gives [ { # and ": " meanings of their own';
  const help = isBounds ? "write bounds as LOW..HIGH" : issue.expected === "string" ? quoteHelp : `write ${kind}`;
  return [{ message: `${name} must be ${kind}${value === null ? ", but is empty" : ""}`, place, help }];
}

/** The data at `base`, if the schema accepts it; otherwise every fault, each with its place. */
export function checkSchema<T>(schema: z.ZodMiniType<T>, file: DataFile, base: Path = []): T {
  const parsed = schema.safeParse(valueAt(file.data, base), { jitless: true });
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.flatMap((issue) => narrow(issue, base, file.data));
  throw new UserError(...issues.flatMap(({ issue, path }) => describe(issue, path, file, schema, base)));
}
