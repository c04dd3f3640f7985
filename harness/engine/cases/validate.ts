import type { Scope, Test, Violation } from "../../problem/model/constraint.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { ParamList } from "../../problem/model/task.ts";
import { callsOf } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { blaming } from "../../problem/spec/guard.ts";
import { isSelfContained } from "../../problem/types/shared/inspect.ts";
import { boundsTest, broken, conditionTest, valueTest } from "../../problem/types/shared/value-test.ts";
import { callScopes, scopeOf } from "./scope.ts";

export function describeViolation({ path, constraint, detail }: Violation): string {
  return `${path} ${detail} breaks ${constraint}`.trim().replace(/ {2}/g, " ");
}

/** Null where the test depends on the scope. A class problem tests the same few types once for each of its calls. */
const reusableTests = new WeakMap<ValueType, Test | null>();

function paramTest(type: ValueType, scope: Scope): Test {
  if (!reusableTests.has(type)) reusableTests.set(type, isSelfContained(type) ? valueTest(type, {}) : null);
  return reusableTests.get(type) ?? valueTest(type, scope);
}

function validateParams({ ordered }: ParamList, scope: Scope): Violation | undefined {
  for (const { name, type } of ordered) {
    const violation = paramTest(type, scope)(scope[name] ?? null);
    if (violation) return { ...violation, path: name + violation.path };
  }
  return undefined;
}

function validateTask({ task }: Problem, input: Input, scope: Scope): Violation | undefined {
  if (task.kind !== "class") return task.kind === "function" ? validateParams(task, scope) : undefined;
  const count = boundsTest("calls", task.calls, scope)(callsOf(input).length - 1);
  if (count) return { ...count, path: "the number of calls" };
  for (const { method, scope: inner, index } of callScopes(task, input)) {
    const violation =
      validateParams(method, inner) ?? (method.when && conditionTest("when", method.when, inner)(method.name));
    if (violation) return { ...violation, path: `calls[${index}] ${violation.path}` };
  }
  return undefined;
}

/** The first constraint that an input of the right types breaks. */
export function validate(problem: Problem, input: Input): Violation | undefined {
  const violation = blaming(
    { message: "a `where` or `pattern` of the spec", place: { file: problem.specFile } },
    () => {
      const scope = scopeOf(problem.task, input);
      const inner = validateTask(problem, input, scope);
      const failed = inner ? undefined : problem.where.find((condition) => !condition.evaluate(scope));
      return (
        inner ?? (failed && { ...broken(`\`where: ${failed.source}\``, undefined, failed.place), path: "the input" })
      );
    },
  );
  const opinion = violation ? true : (problem.hooks.valid?.(input) ?? true);
  return opinion === true
    ? violation
    : { path: "the input", detail: "", constraint: `the \`valid\` hook${opinion ? `: ${opinion}` : ""}` };
}
