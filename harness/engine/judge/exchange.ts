import { encode, revive } from "../../problem/model/codec.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { showValue } from "../../problem/model/show-value.ts";
import type { Callback, ClassTask, FunctionTask, Task } from "../../problem/model/task.ts";
import { plural } from "../../problem/model/text.ts";
import type { Value } from "../../problem/model/value.ts";
import { valueKey } from "../../problem/model/value.ts";
import { decodeAnswer } from "../../problem/types/answer.ts";
import { decodeInput, driverPart } from "../../problem/types/payload.ts";
import { conforms, describeType } from "../../problem/types/shared/inspect.ts";
import { boundsTest } from "../../problem/types/shared/value-test.ts";
import type { Converse } from "../../runtime/process/channel.ts";
import { scopeOf } from "../cases/scope.ts";
import type { Outcome } from "./outcome.ts";

/** How one case is put to a function's driver. For most problems that is one request and its answer. */

/** Sends one `run` request. */
export type Ask = (sent: string, converse?: Converse) => Promise<Outcome>;

/** Whether a case takes more than one line each way, so that cases can be neither sent ahead nor timed in batches. */
export function isConversation(task: Task): boolean {
  return task.kind === "function" && (task.roundTrip ?? task.callbacks) !== undefined;
}

const wrong = ({ ms, memoryBytes, printed }: Outcome, message: string): Outcome => ({
  ...{ ms, memoryBytes, printed },
  fault: { verdict: "wrong-answer", message },
});

const lastResult = (outcome: Outcome): unknown =>
  "value" in outcome && Array.isArray(outcome.value) ? outcome.value.at(-1) : undefined;

/** The two halves run from fresh state, so that nothing but the string can carry the value from one to the other. */
async function roundTrip(
  task: FunctionTask,
  codec: ClassTask,
  payload: string,
  ask: Ask,
  explains: boolean,
): Promise<Outcome> {
  const [encoder, decoder] = codec.methods.map(({ name }) => name);
  const request = (...calls: string[]): Promise<Outcome> => ask(`[${[JSON.stringify([codec.name]), ...calls]}]`);
  const encoding = `[${JSON.stringify(encoder)},${payload.slice(1)}`;
  const first = await request(encoding);
  if (first.fault) return first;
  const text = lastResult(first) ?? null;
  // Many right solutions give nothing at all for an empty value.
  if (typeof text !== "string" && !["null", "[]"].includes(JSON.stringify(text)))
    return wrong(first, `${encoder} must return a string, and returned ${showValue(revive(text), 60)}`);
  const decoding = JSON.stringify([decoder, text]);
  const second = await request(decoding);
  const isBack = (outcome: Outcome): boolean => {
    const input = decodeInput(task, payload);
    return (
      !outcome.fault &&
      valueKey(decodeAnswer(task, lastResult(outcome), () => input)) === valueKey(Object.values(input)[0] ?? null)
    );
  };
  const both = {
    ms: first.ms + second.ms,
    memoryBytes: Math.max(first.memoryBytes, second.memoryBytes),
    printed: first.printed + second.printed,
    hint: `${encoder} returned ${showValue(text as Value, 100)}`,
  };
  if (
    explains &&
    !second.fault?.verdict.endsWith("-limit") &&
    !isBack(second) &&
    isBack(await request(encoding, decoding))
  ) {
    const cause = `${decoder} works only in the process that ran ${encoder}: it keeps the data in a field or a global, not in the string`;
    return { ...wrong({ ...second, ...both }, cause), hint: both.hint };
  }
  return second.fault ? { ...second, ...both } : { ...both, value: lastResult(second) ?? null };
}

/** The judge answers each call itself, so the hidden params never enter the solution's process. */
async function withCallbacks(task: FunctionTask, payload: string, ask: Ask): Promise<Outcome> {
  const scope = scopeOf(task, decodeInput(task, payload));
  const counts = new Map<Callback, number>();
  let complaint: string | undefined;
  const reply = (line: string): string | undefined => {
    const [name, ...values] = JSON.parse(line).call.map((value: unknown) => revive(value)) as Value[];
    const callback = task.callbacks?.find((known) => known.name === name) as Callback;
    const call = `${name}(${values.map((value) => showValue(value, 30)).join(", ")})`;
    const inner = {
      ...scope,
      ...Object.fromEntries(callback.params.map((param, at) => [param.name, values[at] ?? null])),
    };
    const budget = Number(callback.budget.evaluate(scope));
    counts.set(callback, (counts.get(callback) ?? 0) + 1);
    if ((counts.get(callback) ?? 0) > budget)
      complaint = `called ${name} more than the ${plural(budget, "time")} allowed; the last call was ${call}`;
    for (const { name: param, type } of callback.params) {
      const value = inner[param] ?? null;
      // A language with one type of number may well ask about 2.5.
      const isTyped = type.definition.number ? typeof value === "number" : conforms(type, value);
      const violation = isTyped && type.range && boundsTest("range", type.range, inner)(value);
      if (!isTyped || violation)
        complaint ??= `called ${call}, but ${param} must be ${isTyped ? `in ${type.range?.source}` : describeType(type)}`;
    }
    return complaint === undefined ? encode(callback.answer.evaluate(inner)) : undefined;
  };
  let failure: unknown;
  const outcome = await ask(driverPart(task, payload), (line) => {
    try {
      return line.startsWith('{"call":') ? reply(line) : undefined;
    } catch (error) {
      if (error instanceof UserError) failure = error;
      complaint = "wrote to the judge's own channel";
      return undefined;
    }
  });
  if (failure) throw failure;
  return complaint === undefined ? outcome : wrong(outcome, complaint);
}

/** `explains` allows a further request, to find out why a case failed. */
export function exchange(task: Task, payload: string, ask: Ask, explains = false): Promise<Outcome> {
  if (task.kind === "function" && task.roundTrip) return roundTrip(task, task.roundTrip, payload, ask, explains);
  return task.kind === "function" && task.callbacks
    ? withCallbacks(task, payload, ask)
    : ask(driverPart(task, payload));
}
