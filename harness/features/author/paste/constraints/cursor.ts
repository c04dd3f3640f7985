import type { Names } from "./names.ts";
import type { Token } from "./tokens.ts";

/** A place in one sentence. Every rule of the grammar takes one, and gives undefined where it does not fit. */
export interface Cursor {
  tokens: Token[];
  at: number;
  names: Names;
  /** Set when a rule read the sentence in a way that may not be the one meant. */
  isDoubtful?: boolean;
}

export function peek({ tokens, at }: Cursor, ahead = 0): Token | undefined {
  return tokens[at + ahead];
}

/** Moves past the first of the phrases that comes next. They are parted by `|`, and their tokens by spaces. */
export function take(cursor: Cursor, phrases: string): string | undefined {
  for (const phrase of phrases === "|" ? [phrases] : phrases.split("|")) {
    const words = phrase.split(" ");
    const fits = (word: string, ahead: number): boolean => {
      const token = peek(cursor, ahead);
      return token?.kind !== "quoted" && token?.text.toLowerCase() === word;
    };
    if (!words.every(fits)) continue;
    cursor.at += words.length;
    return phrase;
  }
  return undefined;
}

/** Moves past any run of the phrases, and returns them. */
export function skip(cursor: Cursor, phrases: string): string[] {
  const taken: string[] = [];
  for (let next = take(cursor, phrases); next; next = take(cursor, phrases)) taken.push(next);
  return taken;
}

export function takeKind(cursor: Cursor, kind: Token["kind"]): string | undefined {
  const token = peek(cursor);
  if (token?.kind !== kind) return undefined;
  cursor.at++;
  return token.text;
}

export type Rule<T> = (cursor: Cursor) => T | undefined;

/** The result of the first rule that fits. One that does not leaves the cursor where it was. */
export function firstOf<T>(cursor: Cursor, ...rules: Rule<T>[]): T | undefined {
  const start = cursor.at;
  for (const rule of rules) {
    const result = rule(cursor);
    if (result !== undefined) return result;
    cursor.at = start;
  }
  return undefined;
}

/** One or more, with a separator between them. */
export function series<T>(cursor: Cursor, rule: Rule<T[]>, separators: string): T[] | undefined {
  const all = firstOf(cursor, rule)?.slice();
  while (all) {
    const next = firstOf(cursor, () => (take(cursor, separators) ? rule(cursor) : undefined));
    if (!next) break;
    all.push(...next);
  }
  return all;
}
