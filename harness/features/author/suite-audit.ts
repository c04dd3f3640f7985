import { profileOf } from "../../engine/cases/profile.ts";
import { callScopes, scopeOf } from "../../engine/cases/scope.ts";
import { UNCHECKED } from "../../engine/judge/assess.ts";
import type { Case } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import { boundsOf, type Range, type Scope } from "../../problem/model/constraint.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { groupBy } from "../../problem/model/group-by.ts";
import { generatesCases, type Problem } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { callsOf, type ParamList } from "../../problem/model/task.ts";
import { plural } from "../../problem/model/text.ts";
import type { Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { lengthOf, partsOf } from "../../problem/types/shared/inspect.ts";

/** A suite in which one answer is this common is passed, nearly, by a constant. */
const SAME_OUTPUT_SHARE = 0.95;
const FEWEST_CASES_TO_JUDGE_SPREAD = 20;

/** Gathered, so that a bound is worked out once for all the values that it applies to. */
function partsByType(type: ValueType, values: Value[]): Map<ValueType, Value[]> {
  const gathered = new Map<ValueType, Value[]>();
  if (!type.definition.parts) return gathered;
  for (const value of values) {
    for (const part of partsOf(type, value)) {
      const others = gathered.get(part.type);
      if (others) others.push(part.value);
      else gathered.set(part.type, [part.value]);
    }
  }
  return gathered;
}

function reachedBounds({ task }: Problem, suite: Case[]): Map<Range, Set<"low" | "high">> {
  const reached = new Map<Range, Set<"low" | "high">>();
  const note = (range: Range | undefined, scope: Scope, amounts: (number | bigint)[]): void => {
    if (!range || reached.get(range)?.size === 2) return;
    const [low, high] = boundsOf<number | bigint>(range, scope);
    const ends = reached.get(range) ?? new Set();
    if (amounts.includes(low)) ends.add("low");
    if (amounts.includes(high)) ends.add("high");
    reached.set(range, ends);
  };
  const visit = (type: ValueType, all: Value[], scope: Scope): void => {
    const values = all.filter((value) => value !== null);

    note(type.range, scope, values as number[]);
    const ownLength = (value: Value): number => lengthOf(type, value);
    if (type.length) note(type.length, scope, values.map(ownLength));
    const totalLengthOf = (value: Value): number =>
      [...partsOf(type, value)].reduce((sum, part) => sum + lengthOf(part.type, part.value), 0);
    if (type.totalLength) note(type.totalLength, scope, values.map(totalLengthOf));
    for (const [partType, parts] of partsByType(type, values)) visit(partType, parts, scope);
  };
  const visitParams = ({ params }: ParamList, scope: Scope): void => {
    for (const { name, type } of params) visit(type, [scope[name] ?? null], scope);
  };
  for (const { payload } of suite) {
    const input = decodeInput(task, payload);
    if (task.kind === "function") visitParams(task, scopeOf(task, input));
    if (task.kind !== "class") continue;
    note(task.calls, scopeOf(task, input), [callsOf(input).length - 1]);
    for (const { method, scope } of callScopes(task, input)) visitParams(method, scope);
  }
  return reached;
}

function unreachedBounds(problem: Problem, suite: Case[]): Diagnostic[] {
  const reached = reachedBounds(problem, suite);
  return profileOf(problem).bounds.flatMap(({ name, range }) =>
    (["low", "high"] as const)
      .filter((end) => !reached.get(range)?.has(end))
      .map((end) => ({
        message: `no case reaches the ${end === "low" ? "lower" : "upper"} bound \`${range[end].source}\` of ${name}`,
        place: range[end].place,
        help: "add a family or a stored case that does or, if no valid input can, tighten the bound",
      })),
  );
}

/** What is wrong with a suite as a whole. */
export function auditSuite(problem: Problem, suite: Case[]): Diagnostic[] {
  const place = { file: problem.specFile };
  const faults: Diagnostic[] = problem.groups
    .filter(({ name }) => !suite.some(({ group }) => group === name))
    .map(({ name }) => ({
      message: `the group \`${name}\` has no cases`,
      place,
      help: "a case counts in the first group that holds it; check each `upTo` and `cases`",
    }));
  // Where nothing is generated, the bounds promise nothing about the suite.
  if (generatesCases(problem)) faults.push(...unreachedBounds(problem, suite));
  // A checker's answer files need not be outputs, and are often all empty.
  if (problem.checker.length > 0) return faults;
  const checked = suite.filter(({ expected }) => expected !== UNCHECKED);
  const byOutput = [...groupBy(checked, ({ expected }) => expected)];
  const [output, { length: count }] = byOutput.sort(([, a], [, b]) => b.length - a.length)[0] ?? ["", []];
  if (checked.length >= FEWEST_CASES_TO_JUDGE_SPREAD && count >= SAME_OUTPUT_SHARE * checked.length) {
    const message = `${count} of ${plural(checked.length, "case")} have the same output, ${showValue(decode(output), 40)}`;
    faults.push({ message, place, help: "add a family whose inputs give other outputs" });
  }
  return faults;
}
