import { MUST_THROW, UNKNOWN_OUTPUT } from "../../../problem/model/case.ts";
import { groupBy } from "../../../problem/model/group-by.ts";
import { listWords } from "../../../problem/model/text.ts";
import { isRecord } from "../../../problem/model/value.ts";
import { type Draft, slugOf } from "../draft.ts";
import { exact, expectsError, expectsNothing, isError, type Test } from "./canonical-data.ts";
import { inferType, toleranceFor } from "./infer-type.ts";
import { describesItsResult } from "./pseudocode.ts";
import { identifierOf, signatureOf, splitCases } from "./test-cases.ts";

/** The keys of an operation that are not arguments. */
const OUTCOME_KEYS = ["operation", "expected", "should_succeed", "comments", "description"];

/** One operation of a script. Where `result` is undefined, the test does not look at it. */
interface Step {
  method: string;
  input: Record<string, unknown>;
  throws: boolean;
  result: unknown;
}

type Operation = Record<string, unknown> & { operation: string };

/** Whether the test makes calls on one object. An expected object describes a chain of new ones instead. */
export function isClassScript(test: Test): boolean {
  const { operations } = test.input;
  const isCall = (step: unknown): boolean => isRecord(step) && typeof step.operation === "string";
  if (!Array.isArray(operations) || !operations.every(isCall)) return false;
  return expectsNothing(test) || (operations.length > 0 && (expectsError(test) || !isRecord(exact(test.expected))));
}

/** What the test as a whole expects is what its last operation gives. */
function stepsOf(test: Test): Step[] {
  const operations = test.input.operations as Operation[];
  return operations.map((step, index) => {
    const expected = index === operations.length - 1 && !expectsNothing(test) ? test.expected : step.expected;
    const throws = exact(step.should_succeed) === false || isError(expected);
    const input = Object.fromEntries(Object.entries(step).filter(([key]) => !OUTCOME_KEYS.includes(key)));
    return { method: identifierOf(step.operation), input, throws, result: throws ? undefined : expected };
  });
}

/** Why a script cannot be taken at its word, if it cannot. */
export function faultOfScript(test: Test): string | undefined {
  const steps = stepsOf(test);
  if (steps.some(({ input }) => "operations" in input)) return "made of operations that run at once";
  if (steps.some(({ result }) => describesItsResult({ input: {}, expected: result }))) return "written as pseudocode";
  return steps.some(({ throws, result }) => throws || result !== undefined) ? undefined : "without a value to compare";
}

/** Tests that are scripts of operations, as a class problem. The other keys of `input` go to the constructor. */
export function draftClass(id: string, name: string, tests: Test[], heading: Draft["spec"], notes: string[]): Draft {
  const scripts = tests.map(stepsOf);
  const creations = tests.map(({ input: { operations: _calls, ...others } }) => others);
  const create = signatureOf(creations);
  const methods = new Map(
    [...groupBy(scripts.flat(), ({ method }) => method)].map(([method, steps]) => {
      const results = steps.flatMap(({ result }) => (result === undefined ? [] : [result]));
      const returns = results.length > 0 ? inferType(results) : undefined;
      return [method, { ...signatureOf(steps.map(({ input }) => input)), returns, results }];
    }),
  );
  const outputOf = ({ method, throws, result }: Step): unknown => {
    if (throws) return MUST_THROW;
    return result !== undefined ? exact(result) : methods.get(method)?.returns ? UNKNOWN_OUTPUT : null;
  };
  const cases = scripts.map((steps, index) => ({
    name: slugOf(tests[index]?.description ?? "") || `test-${index + 1}`,
    input: {
      calls: [
        [name, ...Object.values(create.argumentsOf(creations[index] ?? {}))],
        ...steps.map(({ method, input }) => [method, ...Object.values(methods.get(method)?.argumentsOf(input) ?? {})]),
      ],
    },
    output: [null, ...steps.map(outputOf)],
  }));
  const mayThrow = [...new Set(scripts.flat().flatMap(({ method, throws }) => (throws ? [method] : [])))];
  const compare = toleranceFor([...methods.values()].flatMap(({ results }) => results));
  const longest = scripts.reduce((most, { length }) => Math.max(most, length), 1);
  if (mayThrow.length > 0) notes.push(`where ${listWords(mayThrow, "or")} should fail, it has to throw an exception`);
  if (compare) notes.push(`the data's fractions are rounded, so a result may be off by ${compare.absoluteTolerance}`);
  const firstError = scripts.findIndex((steps) => steps.some(({ throws }) => throws));
  const { examples, files } = splitCases(cases, firstError);
  const task = {
    class: name,
    constructor: { params: create.params },
    methods: Object.fromEntries([...methods].map(([method, { params, returns }]) => [method, { params, returns }])),
    mayThrow: mayThrow.length > 0 ? mayThrow : undefined,
    calls: `1..${Math.max(1000, longest)}`,
  };
  return { id, spec: { ...heading, ...task, compare, examples }, files, caseCount: cases.length, notes };
}
