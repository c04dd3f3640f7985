import type { Summary } from "../../features/practice/catalog.ts";
import { constraintLines } from "../../features/practice/constraints.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { type Method, type Problem, passedParams, type WrittenCase } from "../../problem/model/problem.ts";
import { formatBytes, formatDuration } from "../../problem/model/quantity.ts";
import { showCall, showValue } from "../../problem/model/show-value.ts";
import { clipLines, indented, joinBlocks, listWords, printable, printableLine } from "../../problem/model/text.ts";
import { copyValue, type Value } from "../../problem/model/value.ts";
import { describeType } from "../../problem/types/shared/inspect.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import { authorsFile } from "../../runtime/workspace/solutions.ts";
import { verdictWords } from "./failure.ts";
import { type Page, renderMarkdown } from "./markdown.ts";
import type { Paint } from "./paint.ts";
import { wrapLine, wrapText } from "./wrap.ts";

/** Characters of one value in an example: more than anyone would write to be read. */
const EXAMPLE_ROOM = 1000;

export function paintDifficulty(difficulty: Summary["difficulty"] | null, paint: Paint): string {
  return difficulty ? { easy: paint.green, medium: paint.yellow, hard: paint.red }[difficulty](difficulty) : "";
}

export function titleLine(problem: Summary, paint: Paint): string {
  const topics = paint.dim(printableLine(problem.topics.join(", ")));
  const parts = [paint.bold(printableLine(problem.title)), paintDifficulty(problem.difficulty, paint)];
  return [...parts, problem.topics.length > 0 ? topics : ""].filter(Boolean).join("  ");
}

function narrower(page: Page): Page {
  return { ...page, width: page.width - 2 };
}

function section(title: string, lines: string[], { paint }: Page): string[] {
  return lines.length === 0 ? [] : [paint.bold(title), ...indented(lines)];
}

function plainLines(lines: string[], { width }: Page): string[] {
  return lines.flatMap((line) => wrapLine(printableLine(line), width - 2, 4));
}

function signature(routine: Method, returns = routine.returns): string {
  const params = passedParams(routine).map(({ name, type }) => `${name}: ${describeType(type)}`);
  return `${routine.name}(${params.join(", ")})${returns ? ` → ${describeType(returns)}` : ""}`;
}

function taskLines({ task, compare, limits, groups }: Problem): string[] {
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
  const rules = [
    ...orders[compare.order],
    ...(tolerances.length > 0 ? [`Numbers may be off by ${listWords(tolerances, "or")}.`] : []),
    `Each case has ${formatDuration(limits.timeMs)} and ${formatBytes(limits.memoryBytes)}.`,
    ...(groups.length > 1
      ? [`Points by group of cases: ${groups.map(({ name, points }) => `${name} ${points}`).join(", ")}.`]
      : []),
  ];
  if (task.kind === "text") return ["A program that reads standard input and prints its answer.", ...rules];
  if (task.kind === "class")
    return [`new ${signature(task.create)}`, ...task.methods.map((method) => signature(method)), ...rules];
  return [
    signature(task.result ? { ...task, returns: undefined } : task),
    ...(task.result ? [`Change ${task.result} in place.`] : []),
    ...(task.stdin
      ? [`Or write a program that reads these lines: ${task.stdin.map((line) => line.join(" ")).join(" / ")}`]
      : []),
    ...rules,
  ];
}

function exampleLines({ task, hooks }: Problem, { input, output, explanation }: WrittenCase, page: Page): string[] {
  const { paint, width } = narrower(page);
  const verbatim = (text: string): string[] => printable(clipLines(text, 40)).split("\n");
  const textBlock = (label: string, value: Value | undefined): string[] =>
    value === undefined ? [] : [paint.dim(label), ...indented(verbatim(String(value)))];
  const lead = task.kind === "function" && task.result ? `→ ${task.result} = ` : "→ ";
  const values =
    task.kind === "text"
      ? [...textBlock("input", input.stdin), ...textBlock("output", output)]
      : [
          ...wrapLine(showCall(task, input, EXAMPLE_ROOM), width, 2),
          ...(output === undefined ? [] : wrapLine(lead + paint.green(showValue(output, EXAMPLE_ROOM)), width, 2)),
        ];
  const drawing = output === undefined ? "" : hooks.draw?.(copyValue(input), copyValue(output));
  return joinBlocks([
    [...values, ...renderMarkdown(explanation ?? "", narrower(page))],
    drawing ? verbatim(drawing) : [],
  ]);
}

/** All that a learner needs to begin, below the title. */
export function statementLines(problem: Problem, page: Page): string[] {
  const credits = [problem.credit, problem.source, problem.license].filter(Boolean).join(" · ");
  return joinBlocks([
    renderMarkdown(problem.statement, page),
    credits ? wrapText(page.paint.dim(printableLine(credits)), page.width) : [],
    section("To write", plainLines(taskLines(problem), page), page),
    section("Constraints", plainLines(constraintLines(problem), page), page),
    ...problem.examples.map((example, index) =>
      section(`Example ${index + 1}`, exampleLines(problem, example, page), page),
    ),
  ]);
}

/** The first `count` hints, since each builds on those before it, less the first `skip`. */
export function hintLines({ hints }: Problem, count: number, page: Page, skip = 0): string[] {
  return joinBlocks(
    hints
      .slice(0, count)
      .map((hint, index) => section(`Hint ${index + 1} of ${hints.length}`, renderMarkdown(hint, narrower(page)), page))
      .slice(skip),
  );
}

/** Each approach with its trade-off and its source. Those that pass come first, led by the reference. */
export function solutionLines(problem: Problem, page: Page): string[] {
  const { reference, approaches, expect } = problem;
  const { paint } = page;
  const failures = (name: string): string[] =>
    Object.hasOwn(expect, name) && !expect[name]?.includes("accepted") ? (expect[name] ?? []).map(verdictWords) : [];
  const names = [...new Set([...(reference ? [reference] : []), ...Object.keys(approaches)])];
  if (names.length === 0)
    throw new UserError({
      message: `${problem.id} comes with no solution`,
      help: "its spec can name some in `approaches`",
    });
  const describe = (name: string): string[] => {
    const file = /[\\/]/.test(name) ? undefined : authorsFile(problem, name);
    const remark = failures(name).length > 0 ? `  ${paint.red(`fails: ${listWords(failures(name), "or")}`)}` : "";
    const source = file ? printable(readSource(file).text).trimEnd().split("\n") : [];
    const tradeOff = Object.hasOwn(approaches, name) ? renderMarkdown(approaches[name] ?? "", narrower(page)) : [];
    return [
      ...wrapText(paint.bold(printableLine(name)) + remark, page.width),
      ...indented(joinBlocks([tradeOff, indented(source)])),
    ];
  };
  return joinBlocks(
    names.sort((a, b) => Number(failures(a).length > 0) - Number(failures(b).length > 0)).map(describe),
  );
}
