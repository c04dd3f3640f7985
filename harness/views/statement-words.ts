import type { Signature, Statement, TaskSummary } from "../features/practice/statement.ts";
import { formatBytes, formatDuration } from "../problem/model/quantity.ts";
import { listWords } from "../problem/model/text.ts";

function signature({ name, params, returns }: Signature): string {
  return `${name}(${params.map((param) => `${param.name}: ${param.type}`).join(", ")})${returns ? ` → ${returns}` : ""}`;
}

function limitWords({ limits, otherTimes }: Statement): string {
  const others = [...new Set(otherTimes.map(({ timeMs }) => timeMs))].map((ms) => {
    const languages = otherTimes.filter(({ timeMs }) => timeMs === ms).map(({ language }) => language);
    return `${formatDuration(ms)} in ${listWords(languages)}`;
  });
  const time = formatDuration(limits.timeMs) + (others.length > 0 ? ` (${others.join(", ")})` : "");
  return `Each case has ${time} and ${formatBytes(limits.memoryBytes)}.`;
}

/** How a solution is called and judged, a sentence each. */
export function ruleLines(statement: Statement): string[] {
  const { task, compare, groups } = statement;
  const orders = {
    exact: [],
    unordered: ["The result may be in any order."],
    "unordered-deep": ["The result, and each list in it, may be in any order."],
  };
  const tolerances = Object.entries({
    "absolute or relative": compare.tolerance,
    absolute: compare.absoluteTolerance,
    relative: compare.relativeTolerance,
  }).flatMap(([kind, amount]) => (amount ? [`${amount} (${kind})`] : []));
  const aims = Object.entries(statement.target).flatMap(([what, growth]) => (growth ? [`O(${growth}) ${what}`] : []));
  const rules = [
    ...orders[compare.order],
    ...(tolerances.length > 0 ? [`Numbers may be off by ${listWords(tolerances, "or")}.`] : []),
    ...(aims.length > 0 ? [`Aim for ${listWords(aims)}.`] : []),
    limitWords(statement),
    ...(groups.length > 1
      ? [`Points by group of cases: ${groups.map(({ name, points }) => `${name} ${points}`).join(", ")}.`]
      : []),
  ];
  if (task.kind === "text") return ["A program that reads standard input and prints its answer.", ...rules];
  if (task.kind === "class") return rules;
  return [
    ...task.callbacks.map((callback) => `You may call ${signature(callback)}.`),
    ...(task.result ? [`Change ${task.result} in place.`] : []),
    ...(task.stdin
      ? [`Or write a program that reads these lines: ${task.stdin.map((line) => line.join(" ")).join(" / ")}`]
      : []),
    ...rules,
  ];
}

export function signatureLines(task: TaskSummary): string[] {
  if (task.kind === "text") return [];
  return task.kind === "class"
    ? [`new ${signature(task.create)}`, ...task.methods.map(signature)]
    : [signature(task.signature)];
}
