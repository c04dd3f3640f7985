import { posix } from "node:path";
import { encodePlain } from "../../../problem/model/codec.ts";
import { isVariableName } from "../../../problem/model/identifier.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { plural } from "../../../problem/model/text.ts";
import { isRecord } from "../../../problem/model/value.ts";
import { SPEC_FORMAT } from "../../../problem/spec/schema.ts";
import { type Draft, slugOf, titleOf } from "../draft.ts";
import { type FileTree, readText, refusal } from "../file-tree.ts";
import { exact, expectsError, readCanonicalData, type Test } from "./canonical-data.ts";
import { holdsAny, inferType, toleranceFor } from "./infer-type.ts";
import { pseudocodeFinder } from "./pseudocode.ts";
import { whyUnsupported } from "./unsupported.ts";

export const CANONICAL_DATA = "canonical-data.json";
export const STATEMENT_FILES = ["introduction.md", "instructions.md", "description.md"];
const EXAMPLE_COUNT = 3;

/** A name that JavaScript and the spec both allow. Solutions are matched to it whatever its underscores. */
function identifierOf(name: string): string {
  const plain = name.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_");
  return isVariableName(plain) && plain !== "it" && plain !== "__proto__" ? plain : `${plain}_`;
}

/** Big integers go in as bare digits: in quotes they would pass for text wherever the type is `any`. */
function casesAsJson(cases: object[]): Buffer {
  const spell = (value: unknown): string => {
    if (typeof value === "bigint") return String(value);
    if (Array.isArray(value)) return `[${value.map(spell).join(",")}]`;
    if (!isRecord(value)) return encodePlain(value);
    return `{${Object.entries(value).map(([key, item]) => `${encodePlain(key)}:${spell(item)}`)}}`;
  };
  return Buffer.from(`[\n${cases.map((known) => spell({ format: SPEC_FORMAT, ...known })).join(",\n")}\n]\n`);
}

function draftProperty(id: string, property: string, tests: Test[], heading: Draft["spec"], notes: string[]): Draft {
  const fullestFirst = tests.map(({ input }) => Object.keys(input)).sort((a, b) => b.length - a.length);
  const keys = [...new Set(fullestFirst.flat())];
  const argument = ({ input }: Test, key: string): unknown => (Object.hasOwn(input, key) ? input[key] : null);
  const outputs = tests.filter((test) => !expectsError(test)).map(({ expected }) => expected);
  const params = Object.fromEntries(
    keys.map((key) => [identifierOf(key), inferType(tests.map((test) => argument(test, key)))]),
  );
  const returns = inferType(outputs);
  const compare = toleranceFor(outputs);
  const cases = tests.map((test, index) => ({
    name: slugOf(test.description) || `test-${index + 1}`,
    input: Object.fromEntries(keys.map((key) => [identifierOf(key), exact(argument(test, key))])),
    ...(expectsError(test) ? { throws: true } : { output: exact(test.expected) }),
  }));
  const firstError = tests.findIndex(expectsError);
  const isExample = (_: unknown, index: number): boolean => index < EXAMPLE_COUNT || index === firstError;
  const stored = cases.filter((known, index) => !isExample(known, index));

  const optional = keys.filter((key) => tests.some((test) => argument(test, key) === null));
  if (optional.length > 0)
    notes.push(`where a test has no ${optional.join(" or ")}, null is passed, which a default value does not replace`);
  if (outputs.length === 0) notes.push("every test expects an error, so a function that always throws will pass");
  if (compare) notes.push(`the data's fractions are rounded, so a result may be off by ${compare.absoluteTolerance}`);
  if (outputs.some((output) => Array.isArray(output) && output.length > 1))
    notes.push("lists must be in the data's order; if any order will do, set `compare: unordered`");
  if ([returns, ...Object.values(params)].some(holdsAny))
    notes.push("some values are objects or of mixed types, so only dynamically typed languages can solve it");
  return {
    id,
    spec: { ...heading, function: identifierOf(property), params, returns, compare, examples: cases.filter(isExample) },
    files: { cases: new Map(stored.length > 0 ? [[CANONICAL_DATA, casesAsJson(stored)]] : []) },
    caseCount: cases.length,
    notes,
  };
}

/** One problem for each property that can be judged. */
export function draftExercise(tree: FileTree, id: string): Draft[] {
  const file = tree.origin.endsWith(".json") ? tree.origin : posix.join(tree.origin, CANONICAL_DATA);
  const { exercise, comments, tests } = readCanonicalData(file, readText(tree, CANONICAL_DATA));
  const properties = [...new Set(tests.map(({ property }) => property))];
  const texts = STATEMENT_FILES.filter(tree.has).map((path) => readText(tree, path));
  const statement = [...texts, comments.map((line) => line.trimEnd()).join("\n")]
    .map((text) => text.trim())
    .filter(Boolean)
    .join("\n\n");
  const refused: string[] = [];
  const drafts = properties.flatMap((property) => {
    const own = tests.filter((test) => test.property === property);
    const faultOf = pseudocodeFinder(exercise, own);
    const usable = own.filter((test) => !faultOf(test));
    const faults = [...new Set(own.flatMap((test) => faultOf(test) ?? []))].join(" or ");
    const whyUnusable = usable.length === 0 ? `all of its tests are ${faults}` : whyUnsupported(usable);
    if (whyUnusable) {
      refused.push(`\`${property}\` cannot be judged, since ${whyUnusable}`);
      return [];
    }
    const notes = [
      ...(texts.length > 0 ? [] : ["no instructions.md or description.md came with the data; complete `statement`"]),
      ...(faults ? [`left out: ${plural(own.length - usable.length, "test")} ${faults}`] : []),
    ];
    const isOnly = properties.length === 1;
    const heading = {
      title: isOnly ? titleOf(id) : `${titleOf(id)}: ${property}`,
      credit: "Exercism",
      license: "MIT",
      source: "exercism/problem-specifications",
      statement: statement ? `${statement}\n` : undefined,
    };
    return [draftProperty(isOnly ? id : `${id}-${slugOf(property)}`, property, usable, heading, notes)];
  });
  const [first] = drafts;
  const help = "kata judges a function of its arguments; an object with state can be written as a `class` problem";
  if (!first) throw refusal(tree.origin, refused.join("; ") || "it has no tests", help);
  if (new Set(drafts.map((draft) => nameKey(draft.id))).size < drafts.length)
    throw refusal(tree.origin, "two of its properties differ only in spelling", "rename one");
  first.notes.push(...refused.map((reason) => `left out: ${reason}`));
  return drafts;
}
