import { isUnknownOutput, MUST_THROW, mustThrow, UNKNOWN_OUTPUT } from "../model/case.ts";
import { suggestName, UserError } from "../model/diagnostic.ts";
import type { WrittenCase } from "../model/problem.ts";
import { type ClassTask, callsOf, caseParams, type FunctionTask, methodNamed, type Task } from "../model/task.ts";
import { listWords, plural } from "../model/text.ts";
import { type Input, isRecord, plainCopy, type Value } from "../model/value.ts";
import type { ValueType } from "../model/value-type.ts";
import { forExpressions, isUnstructured } from "../types/shared/inspect.ts";
import { Misread, readValue, within } from "../types/shared/read.ts";
import { PLAIN_STRING } from "../types/string.ts";
import { checkSchema } from "./check-schema.ts";
import type { DataFile, Path } from "./data-file.ts";
import { caseSchema } from "./schema.ts";

/** Runs `read` on the data at `path`, and gives a `Misread` its place in the file. */
export function readAt<T>(file: DataFile, path: Path, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    throw new UserError({
      message: describeMisread(error),
      help: error.help,
      place: file.place([...path, ...error.path]),
    });
  }
}

export function describeMisread({ path, message }: Misread): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  return steps ? `${steps.replace(/^\./, "")}: ${message}` : message;
}

function readArguments(task: FunctionTask, raw: unknown, allowDimensions: boolean): Input {
  const params = caseParams(task);
  const names = params.map((param) => param.name);
  if (!isRecord(raw))
    throw new Misread(
      "an input gives each param by name",
      `write { ${names.map((name) => `${name}: ...`).join(", ")} }`,
    );
  for (const key of Object.keys(raw)) {
    const isDimension = task.params.some((param) => param.name === key && !param.pass);
    if (names.includes(key) || (isDimension && allowDimensions)) continue;
    within(key, () => {
      throw isDimension
        ? new Misread("this is a dimension", "leave it out; it is inferred from lengths")
        : new Misread("unknown param", suggestName(key, names, "params"));
    });
  }
  const absent = params.filter(({ name, type }) => !Object.hasOwn(raw, name) && !type.equals);
  if (absent.length > 0)
    throw new Misread(`the input lacks ${listWords(absent.map((param) => param.name))}`, `give ${listWords(names)}`);
  const input: Input = {};
  for (const { name, type } of params)
    input[name] = Object.hasOwn(raw, name) ? within(name, () => readValue(type, raw[name])) : null;
  for (const { name, type, pass } of task.ordered) {
    if (pass && !Object.hasOwn(raw, name))
      input[name] = within(name, () => readValue(type, type.equals?.evaluate(forExpressions(task, input))));
  }
  return input;
}

function readCalls(task: ClassTask, raw: unknown): Input {
  const calls = isRecord(raw) && Object.keys(raw).length === 1 ? raw.calls : undefined;
  const form = `write { calls: [[${task.name}], [${task.methods[0]?.name}, ...], ...] }`;
  if (!Array.isArray(calls) || calls.length === 0)
    throw new Misread("a class problem's input is its list of calls", form);
  const readCall = (call: unknown, index: number): Value => {
    if (!Array.isArray(call)) throw new Misread("a call is a list of the name and then the arguments", form);
    const [name, ...values] = call;
    const method = methodNamed(task, name);
    if (!method)
      throw new Misread(
        `unknown method \`${name}\``,
        suggestName(
          String(name),
          task.methods.map((known) => known.name),
          "methods",
        ),
      );
    if ((method === task.create) !== (index === 0))
      throw new Misread(`the first call, and only the first, is ${task.name}`, form);
    if (values.length !== method.params.length) {
      throw new Misread(
        `${name} takes ${plural(method.params.length, "argument")}, not ${values.length}`,
        `write [${[name, ...method.params.map((param) => param.name)].join(", ")}]`,
      );
    }
    return [
      name,
      ...method.params.map(({ type }, position) => within(position + 1, () => readValue(type, values[position]))),
    ];
  };
  return { calls: within("calls", () => calls.map((call, index) => within(index, () => readCall(call, index)))) };
}

/** Throws `Misread`. A family may return the dimensions that it chose, and they are dropped. */
export function readInput(task: Task, raw: unknown, fromFamily = false): Input {
  if (task.kind === "function") return readArguments(task, raw, fromFamily);
  if (task.kind === "class") return readCalls(task, raw);
  return { stdin: readValue(PLAIN_STRING, isRecord(raw) && "stdin" in raw ? raw.stdin : raw) };
}

/** Numbers are compared by value, so in a result `3.0` is 3. */
export function readResult(type: ValueType, raw: unknown): Value {
  const value = readValue(type, raw);
  const spelled = (value !== null && type.definition.asResult?.(type, value)) || value;
  return isUnstructured(type) ? plainCopy(spelled) : spelled;
}

/** A call that has to throw, or one whose result does not matter. They are spelled as reports spell them. */
function readSpecialResult(raw: unknown): Value | undefined {
  return mustThrow(raw) ? MUST_THROW : isUnknownOutput(raw) ? UNKNOWN_OUTPUT : undefined;
}

/** Throws `Misread`. */
export function readOutput(task: Task, input: Input, raw: unknown): Value {
  if (task.kind !== "class") return readResult(task.kind === "function" ? task.returns : PLAIN_STRING, raw);
  const calls = callsOf(input);
  if (!Array.isArray(raw) || raw.length !== calls.length) {
    throw new Misread(
      `the output needs one entry for each of the ${calls.length} calls`,
      "write null for the constructor and for methods that return nothing",
    );
  }
  return calls.map(([name], index) => {
    const returns = methodNamed(task, name)?.returns;
    return within(index, () => {
      const special = index > 0 ? readSpecialResult(raw[index]) : undefined;
      if (special) return special;
      if (!returns && raw[index] !== null) throw new Misread(`${name} returns nothing`, "write null");
      return returns ? readResult(returns, raw[index]) : null;
    });
  });
}

function readThrows(task: Task, output: unknown): Value {
  if (task.kind !== "function" || task.stdin)
    throw new Misread(
      "only a function can be asked to throw",
      task.kind === "class"
        ? "write { $kata: an exception } as the output of the call that throws"
        : "use `throws` in a function problem without `stdin`",
    );
  if (output === undefined || mustThrow(output)) return MUST_THROW;
  throw new Misread("a case has `output` or `throws`, not both", "remove one");
}

/** The case at `path`, read by the task's types. Whether it meets the constraints is checked when the suite is made. */
export function readCase(task: Task, file: DataFile, path: Path, defaultName: string): WrittenCase {
  const written = checkSchema(caseSchema, file, path);
  const input = readAt(file, [...path, "input"], () => readInput(task, written.input));
  // Reports spell a demanded exception as an output, and such a case may be stored as it is.
  const output =
    written.throws || mustThrow(written.output)
      ? readAt(file, [...path, "throws"], () => readThrows(task, written.output))
      : written.output === undefined
        ? undefined
        : readAt(file, [...path, "output"], () => readOutput(task, input, written.output));
  return {
    name: written.name ?? defaultName,
    input,
    output,
    explanation: written.explanation,
    locate: () => file.place(path),
  };
}
