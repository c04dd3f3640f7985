import { posix } from "node:path";
import { groupBy } from "../../../problem/model/group-by.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { plural } from "../../../problem/model/text.ts";
import { type Draft, slugOf, titleOf } from "../draft.ts";
import { type FileTree, readText, refusal } from "../file-tree.ts";
import { exact, expectsError, readCanonicalData, type Test } from "./canonical-data.ts";
import { holdsAny, inferType, toleranceFor } from "./infer-type.ts";
import { pseudocodeFinder } from "./pseudocode.ts";
import { draftClass, faultOfScript, isClassScript } from "./script.ts";
import { CANONICAL_DATA, identifierOf, signatureOf, splitCases } from "./test-cases.ts";
import { whyUnsupported } from "./unsupported.ts";

export const STATEMENT_FILES = ["introduction.md", "instructions.md", "description.md"];
function draftProperty(id: string, property: string, tests: Test[], heading: Draft["spec"], notes: string[]): Draft {
  const { params, optional, argumentsOf } = signatureOf(tests.map(({ input }) => input));
  const outputs = tests.filter((test) => !expectsError(test)).map(({ expected }) => expected);
  const returns = inferType(outputs);
  const compare = toleranceFor(outputs);
  const cases = tests.map((test, index) => ({
    name: slugOf(test.description) || `test-${index + 1}`,
    input: argumentsOf(test.input),
    ...(expectsError(test) ? { throws: true } : { output: exact(test.expected) }),
  }));
  const { examples, files } = splitCases(cases, tests.findIndex(expectsError));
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
    spec: { ...heading, function: identifierOf(property), params, returns, compare, examples },
    files,
    caseCount: cases.length,
    notes,
  };
}

/** One problem for each property that can be judged. */
export function draftExercise(tree: FileTree, id: string): Draft[] {
  const file = tree.origin.endsWith(".json") ? tree.origin : posix.join(tree.origin, CANONICAL_DATA);
  const { exercise, comments, tests } = readCanonicalData(file, readText(tree, CANONICAL_DATA));
  // Scripts are all about one class, whatever their properties.
  const className = identifierOf(titleOf(exercise || id).replaceAll(" ", ""));
  const scripted = new Set(
    [...groupBy(tests, ({ property }) => property).values()].filter((own) => own.every(isClassScript)).flat(),
  );
  const byProperty = groupBy(tests, (test) => (scripted.has(test) ? className : test.property));
  const texts = STATEMENT_FILES.filter(tree.has).map((path) => readText(tree, path));
  const statement = [...texts, comments.map((line) => line.trimEnd()).join("\n")]
    .map((text) => text.trim())
    .filter(Boolean)
    .join("\n\n");
  const refused: string[] = [];
  const drafts = [...byProperty].flatMap(([property, own]) => {
    const isClass = own.every((test) => scripted.has(test));
    const pseudocodeIn = pseudocodeFinder(exercise, own);
    const faultOf = (test: Test): string | undefined =>
      pseudocodeIn(test) ?? (isClass ? faultOfScript(test) : undefined);
    const usable = own.filter((test) => !faultOf(test));
    const faults = [...new Set(own.flatMap((test) => faultOf(test) ?? []))].join(" or ");
    const whyUnusable =
      usable.length === 0 ? `all of its tests are ${faults}` : isClass ? undefined : whyUnsupported(usable);
    if (whyUnusable) {
      refused.push(`\`${property}\` cannot be judged, since ${whyUnusable}`);
      return [];
    }
    const notes = [
      ...(texts.length > 0 ? [] : ["no instructions.md or description.md came with the data; complete `statement`"]),
      ...(faults ? [`left out: ${plural(own.length - usable.length, "test")} ${faults}`] : []),
    ];
    const isOnly = byProperty.size === 1;
    const heading = {
      title: isOnly ? titleOf(id) : `${titleOf(id)}: ${property}`,
      credit: "Exercism",
      license: "MIT",
      source: "exercism/problem-specifications",
      statement: statement ? `${statement}\n` : undefined,
    };
    const ownId = isOnly || isClass ? id : `${id}-${slugOf(property)}`;
    return [(isClass ? draftClass : draftProperty)(ownId, property, usable, heading, notes)];
  });
  const [first] = drafts;
  const help =
    "kata imports calls of a function, and `operations` on one object; write the spec of anything else by hand";
  if (!first) throw refusal(tree.origin, refused.join("; ") || "it has no tests", help);
  if (new Set(drafts.map((draft) => nameKey(draft.id))).size < drafts.length)
    throw refusal(tree.origin, "two of its properties differ only in spelling", "rename one");
  first.notes.push(...refused.map((reason) => `left out: ${reason}`));
  return drafts;
}
