import { createRequire } from "node:module";
import { messageOf, UserError } from "../model/diagnostic.ts";
import { Literal, spelled } from "../model/literal.ts";
import { harnessPath } from "../model/package.ts";
import { MAX_ALIASED_VALUES, MAX_NESTING } from "../model/size-limits.ts";
import { formatCount } from "../model/text.ts";
import type { DataFile } from "./data-file.ts";

type JsYaml = typeof import("js-yaml");

/** The core schema, giving the same data as `parseYaml`: spellings are kept, and records have no prototype. */
function schemaOf(yaml: JsYaml): import("js-yaml").Schema {
  const scalars = [yaml.boolCoreTag, yaml.intCoreTag, yaml.floatCoreTag].map((tag) => ({
    ...tag,
    resolve(source: string, isExplicit: boolean, name: string): unknown {
      const value = tag.resolve(source, isExplicit, name);
      return value === yaml.NOT_RESOLVED ? value : spelled(value, source);
    },
  }));
  const keyText = (key: unknown): string => (key instanceof Literal ? key.source : String(key));
  const mapping: JsYaml["mapTag"] = {
    ...yaml.mapTag,
    create: () => Object.create(null),
    addPair: (record, key, value) => yaml.mapTag.addPair(record, key instanceof Literal ? key.source : key, value),
    has: (record, key) => keyText(key) in record,
  };
  return yaml.CORE_SCHEMA.withTags(scalars, mapping, yaml.mergeTag);
}

/** An alias shares its value, so a few lines can stand for more values than memory holds. */
function expandsTooFar(data: unknown, textLength: number): boolean {
  let allowance = textLength + MAX_ALIASED_VALUES;
  const fits = (value: unknown, depth: number): boolean =>
    --allowance >= 0 &&
    depth <= MAX_NESTING &&
    (typeof value !== "object" ||
      value === null ||
      value instanceof Literal ||
      (Array.isArray(value) ? value : Object.values(value)).every((item) => fits(item, depth + 1)));
  return !fits(data, 0);
}

/** `parseYaml` keeps the place of every value, at 500 bytes of memory for each byte of text. This keeps none. */
export function parseLargeYaml(file: string, text: string): DataFile {
  const yaml: JsYaml = createRequire(harnessPath("index.js"))("js-yaml");
  let data: unknown;
  try {
    data = yaml.load(text, { schema: schemaOf(yaml), maxTotalMergeKeys: MAX_ALIASED_VALUES });
  } catch (error) {
    const { reason = messageOf(error), mark } = error as Partial<import("js-yaml").YAMLException>;
    throw new UserError({
      message: `this is not valid YAML: ${reason}`,
      place: mark ? { file, line: mark.line + 1, column: mark.column + 1 } : { file },
      help: "check the indentation, and that quotes and brackets are closed",
    });
  }
  if (!expandsTooFar(data, text.length)) return { data, place: () => ({ file }) };
  throw new UserError({
    message: `values nest more than ${MAX_NESTING} deep, or aliases expand to more than ${formatCount(MAX_ALIASED_VALUES)} values`,
    place: { file },
    help: "flatten them, or generate large cases with a family instead",
  });
}
