import type { Scope } from "../../problem/model/constraint.ts";
import { boundsOf } from "../../problem/model/constraint.ts";
import type { FunctionTask } from "../../problem/model/task.ts";
import { tokensOf } from "../../problem/model/tokens.ts";
import { trimLevels } from "../../problem/model/tree.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { FLOAT_SPELLING, parseExactJson } from "../../problem/spec/parse-json.ts";
import { readInput, readResult } from "../../problem/spec/read-case.ts";
import { PLAIN_INT } from "../../problem/types/int.ts";
import { exactLength } from "../../problem/types/shared/inspect.ts";
import { Misread, readValue, within } from "../../problem/types/shared/read.ts";
import { paramOfEntry, takesLines } from "./stdin-layout.ts";

/** A place in a text that can be read by tokens or by lines. */
class Cursor {
  position = 0;
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match?.[1];
  }

  private static readonly TOKEN = /[ \t\n\v\f\r]*([^ \t\n\v\f\r]+)/y;
  private static readonly LINE = /([^\n]*)\n?/y;
  private static readonly LINE_END = /[ \t\r]*(\n)/y;
  private static readonly BLANK = /[ \t\n\v\f\r]*$/y;

  token(): string | undefined {
    return this.take(Cursor.TOKEN);
  }

  line(): string {
    return this.take(Cursor.LINE) ?? "";
  }

  /** Moves to the next line if the tokens of this one are used up. */
  endLine(): void {
    if (this.position > 0 && this.text[this.position - 1] !== "\n") this.take(Cursor.LINE_END);
  }

  isDone(): boolean {
    Cursor.BLANK.lastIndex = this.position;
    return Cursor.BLANK.test(this.text);
  }

  lineNumber(): number {
    return this.text.slice(0, this.position).trimEnd().split("\n").length;
  }
}

/** The token as the type would have it, or unchanged if it cannot be, for the type check to refuse. */
function fromToken(type: ValueType, token: string, nullable = type.nullable): unknown {
  if (nullable && token === "null") return null;
  return type.definition.fromToken?.(token) ?? token;
}

function fromTokens(type: ValueType, tokens: string[]): unknown[] {
  const items = type.items as ValueType;
  // A row of characters is as often written without spaces.
  const cells = items.definition.layout === "letter" ? tokens.flatMap((token) => [...token]) : tokens;
  return cells.map((token) => fromToken(items, token, items.nullable || type.definition.layout === "levels"));
}

function knownLength(type: ValueType, scope: Scope): number | undefined {
  const isKnown = exactLength(type)?.names.every((name) => name in scope);
  return isKnown && type.length ? boundsOf(type.length, scope)[0] : undefined;
}

function readFrom(
  cursor: Cursor,
  type: ValueType,
  scope: Scope,
  ownsLine: boolean,
  count = knownLength(type, scope),
): unknown {
  const { items } = type;
  const token = (): string => {
    const next = cursor.token();
    if (next === undefined) throw new Misread("the file ends too soon", "check the counts, and the spec's `stdin`");
    return next;
  };
  const { layout } = type.definition;
  if (layout === "json") return parseExactJson(cursor.line(), FLOAT_SPELLING);
  if (layout === "text" && (ownsLine || count === 0)) {
    const line = ownsLine ? cursor.line() : "";
    return type.alphabet?.includes(" ") ? line : line.trim();
  }
  if (!items) return fromToken(type, token());
  const found: unknown[] = [];
  if (takesLines(type)) {
    const rowLength = knownLength(items, scope);
    for (cursor.endLine(); count === undefined ? !cursor.isDone() : found.length < count; cursor.endLine()) {
      if (cursor.position >= cursor.text.length && found.length > cursor.text.length) token();
      found.push(readFrom(cursor, items, scope, true, rowLength));
    }
    return found;
  }
  if (count === undefined || layout === "levels") return fromTokens(type, tokensOf(cursor.line()));
  if (count === 0 && ownsLine && /^[ \t]*\n/.test(cursor.text.slice(cursor.position, cursor.position + 80)))
    cursor.line();
  while (found.length < count) {
    if (items.definition.layout === "letter") found.push(...token());
    else found.push(fromToken(items, token()));
  }
  return found;
}

/** Reads a `.in` file by the spec's layout. Throws `Misread`, after telling `onLine` where. */
export function readStdin(task: FunctionTask, text: string, onLine: (line: number) => void): Input {
  const cursor = new Cursor(text);
  const scope: Scope = {};
  const counts: Record<string, number> = {};
  try {
    for (const entries of task.stdin ?? []) {
      for (const entry of entries) {
        const { name, type } = paramOfEntry(task, entry);
        within(entry, () => {
          if (entry !== name) counts[name] = readValue(PLAIN_INT, readFrom(cursor, PLAIN_INT, scope, false)) as number;
          else
            scope[name] = readValue(
              type,
              readFrom(cursor, type, scope, entries.length === 1, counts[name] ?? knownLength(type, scope)),
            );
        });
        const counted = /^(\w+)\.length$/.exec(type.equals?.source ?? "")?.[1];
        if (counted && entry === name) counts[counted] = scope[name] as number;
      }
      cursor.endLine();
    }
    if (cursor.token() !== undefined)
      throw new Misread("there is more in the file than the input needs", "check the counts, and the spec's `stdin`");
    return readInput(task, scope, true);
  } catch (error) {
    onLine(cursor.lineNumber());
    throw error instanceof SyntaxError ? new Misread(error.message, "write this value as JSON on one line") : error;
  }
}

/** Reads output by the result's type. What does not fit stays text, which no expected value equals. */
export function readStdout(type: ValueType, text: string): Value {
  const tokens = tokensOf(text);
  const { items } = type;
  if (type.nullable && text.trim() === "null") return null;
  if (type.definition.layout === "json") {
    try {
      return readResult(type, JSON.parse(text));
    } catch {}
  }
  if (!items || type.definition.layout === "json")
    return (tokens.length === 1 ? fromToken(type, tokens[0] ?? "") : text.trim()) as Value;
  if (!items.items && !items.fields) {
    const values = fromTokens(type, tokens) as Value[];
    return type.definition.layout === "levels" ? trimLevels(values) : values;
  }
  const lines = text.split("\n");
  while (lines.length > 0 && (lines.at(-1) ?? "").trim() === "") lines.pop();
  return lines.map((line) => readStdout(items, line));
}
