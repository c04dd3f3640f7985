import { callsOf, caseParams, passedParams, type Task } from "./task.ts";
import { formatCount, printableLine } from "./text.ts";
import { type Input, isRecord, opaqueDescription, type Value } from "./value.ts";

/** A value on one line of about `width` characters, safe for a terminal. What does not fit is counted. */
export function showValue(value: Value, width = 100): string {
  if (typeof value === "string") return showText(value, width);
  if (Array.isArray(value)) return `[${showItems(value, width - 2, showValue, ",")}]`;
  if (!isRecord(value)) return showDigits(String(value), width);
  const description = opaqueDescription(value);
  if (description !== undefined) return printableLine(description.slice(0, 200));
  const showEntry = ([key, item]: [string, Value], room: number): string =>
    `${showText(key, 40)}: ${showValue(item, room)}`;
  return `{${showItems(Object.entries(value), width - 2, showEntry, ", ")}}`;
}

function showDigits(digits: string, width: number): string {
  const room = Math.max(width, 40);
  return digits.length <= room ? digits : `${digits.slice(0, room - 20)}… (${formatCount(digits.length)} digits)`;
}

function showText(text: string, width: number): string {
  const room = Math.max(width, 20);
  const quoted = `"${printableLine(text.slice(0, room).replace(/["\\]/g, "\\$&").replaceAll("\r", "\\r"))}"`;
  return text.length <= room ? quoted : `${quoted}… ${formatCount(text.length - room)} more`;
}

function showItems<T>(items: T[], width: number, show: (item: T, room: number) => string, separator: string): string {
  const shown: string[] = [];
  let room = width;
  for (const item of items) {
    if (room <= 0 && shown.length > 0) {
      shown.push(` … ${formatCount(items.length - shown.length)} more`);
      break;
    }
    const text = show(item, Math.max(room, 20));
    shown.push(text);
    room -= text.length + separator.length;
  }
  return shown.join(separator);
}

/** The input as the call that it stands for, such as `twoSum([1,2], 3)`. */
export function showCall(task: Task, input: Input, width = 200): string {
  if (task.kind === "text") return showValue(input.stdin ?? "", width);
  const call = (name: string, values: Value[], room: number): string =>
    `${name}(${values.map((value) => showValue(value, room)).join(", ")})`;
  if (task.kind === "function") {
    const values = passedParams(task).map((param) => input[param.name] ?? null);
    const [encoder, decoder] = task.roundTrip?.methods ?? [];
    if (encoder && decoder) return `${decoder.name}(${call(encoder.name, values, width)})`;
    const hidden = caseParams(task).filter((param) => param.hidden && !param.type.equals);
    const facts = hidden.map(({ name }) => `${name} = ${showValue(input[name] ?? null, 60)}`);
    return `${call(task.name, values, width)}${facts.length > 0 ? ` where ${facts.join(", ")}` : ""}`;
  }
  const step = ([name, ...values]: Value[]): string =>
    call(name === task.name ? `new ${name}` : String(name), values, 60);
  return showItems(callsOf(input), width * 2, step, "; ");
}
