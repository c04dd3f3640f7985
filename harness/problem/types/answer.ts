import { revive } from "../model/codec.ts";
import { NO_NODE, type Numbering } from "../model/node-table.ts";
import { showValue } from "../model/show-value.ts";
import type { FunctionTask, Task } from "../model/task.ts";
import { callsOf, methodNamed, passedParams, RETURNED, watchedParams } from "../model/task.ts";
import { type Input, isRecord, opaque, opaqueDescription, type Value, valueKey } from "../model/value.ts";
import type { ValueType } from "../model/value-type.ts";
import { wireArguments } from "./payload.ts";
import { refersToParams } from "./shared/inspect.ts";
import { fromWire, isPlainOnWire } from "./shared/wire.ts";

/** Reads what a driver answered. It may come from a solution, so it may be anything at all. */

const ANSWER: Numbering = { count: 0, isAnswer: true };

/** Whether every node that can be reached from a param still has the value and the links that it was given. */
function isAsGiven(after: Value | undefined, index: number, wired: Value[], { firsts = {} }: Numbering): boolean {
  if (!isRecord(after) || !Array.isArray(after.given) || !Array.isArray(after.val)) return false;
  const { given } = after;
  const numberOf = (row: Value): Value => (Array.isArray(row) ? row.map(numberOf) : (given[row as number] ?? NO_NODE));
  const starts = Object.values(firsts);
  const tableAt = (at: number): Record<string, Value[]> =>
    (isRecord(wired[at]) ? wired[at] : {}) as Record<string, Value[]>;
  const { root = NO_NODE, val: _, ...links } = tableAt(index);
  if (numberOf(after.root ?? null) !== root) return false;
  return given.every((number, row) => {
    const owner = starts.findLastIndex(
      (start, at) => start <= (number as number) && (tableAt(at).val?.length ?? 0) > 0,
    );
    const holds = (column: string, now: Value): boolean =>
      valueKey(tableAt(owner)[column]?.[(number as number) - (starts[owner] ?? 0)] ?? null) === valueKey(now);
    const column = (name: string): Value => (Array.isArray(after[name]) ? (after[name][row] ?? null) : null);
    return (
      owner >= 0 &&
      holds("val", column("val")) &&
      Object.keys(links).every((name) => holds(name, numberOf(column(name))))
    );
  });
}

function readFunctionAnswer(task: FunctionTask, answer: Value, input: () => Input): Value {
  const watched = watchedParams(task);
  const needsCase = refersToParams(task.returns) || watched.some(({ unchanged }) => unchanged);
  const { wired, numbering } = needsCase ? wireArguments(task, input()) : { wired: [], numbering: ANSWER };
  const read = (type: ValueType, value: Value | undefined): Value =>
    fromWire(type, value ?? null, { ...numbering, ...ANSWER });
  if (watched.length === 0) return read(task.returns, answer);
  const [judged, ...afterwards] = Array.isArray(answer) ? answer : [];
  const result = read(task.alsoReturns ?? task.returns, judged);
  const passed = passedParams(task);
  const altered = watched.find(
    (param, at) => param.unchanged && !isAsGiven(afterwards[at], passed.indexOf(param), wired, numbering),
  );
  if (altered && opaqueDescription(result) === undefined)
    return opaque(
      `${showValue(result, 60)}, but it changed the nodes of ${altered.called ?? altered.name}, which must stay as they were`,
    );
  const changed = watched.find(({ name }) => name === task.result);
  if (!changed) return result;
  const now = read(changed.type, afterwards[watched.indexOf(changed)]);
  const isCut = task.isCutToReturned && Array.isArray(now) && typeof result === "number";
  return { [RETURNED]: result, [changed.name]: isCut ? now.slice(0, Math.max(0, result)) : now };
}

/** `input` is called only where the answer cannot be read without it. */
export function decodeAnswer(task: Task, parsed: unknown, input: () => Input): Value {
  const answer = revive(parsed);
  if (task.kind !== "class") return task.kind === "function" ? readFunctionAnswer(task, answer, input) : answer;
  // Decoding a long list of calls is dear, and most results read the same whatever the method.
  if (!Array.isArray(answer) || task.methods.every(({ returns }) => !returns || isPlainOnWire(returns))) return answer;
  const calls = callsOf(input());
  return answer.map((item, index) => {
    const returns = methodNamed(task, calls[index]?.[0])?.returns;
    return returns ? fromWire(returns, item, ANSWER) : null;
  });
}
