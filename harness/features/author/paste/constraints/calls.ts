import type { PastedTask } from "../signature/pasted-task.ts";
import { arithmetic } from "./arithmetic.ts";
import { type Cursor, peek, skip, take } from "./cursor.ts";
import { type Fact, namesIn } from "./fact.ts";

const ABOUT_CALLS =
  "there|will|be|is|are|made|in|total|overall|to|of|the|each|all|any|and|or|,|(|)|a|number|methods|method|functions|" +
  "function|calls|call|called|operations|times|performed|per|test|case|combined|across";
const ABOUT_EMPTINESS =
  `${ABOUT_CALLS}|always|only|on|when|before|after|calling|adding|added|has|been|at|least|one|element|integer|value|` +
  "stack|stacks|queue|queues|heap|data|structure|it|nonempty|valid";

/** Moves past the words and the names of methods, and returns those names. */
function skipWithMethods(cursor: Cursor, words: string): string[] {
  const methods: string[] = [];
  for (;;) {
    const word = peek(cursor)?.text ?? "";
    if (cursor.names.methods.includes(word)) methods.push(cursor.tokens[cursor.at++]?.text ?? "");
    else if (!take(cursor, words)) return methods;
  }
}

/** "At most 10^4 calls will be made to get and put". A bound on all calls together also holds for each method. */
export function callLimit(cursor: Cursor): Fact[] | undefined {
  const isAboutCalls = cursor.tokens.some(({ text }) => /^(calls?|called|operations)$/.test(text));
  if (cursor.names.methods.length === 0 || !isAboutCalls) return undefined;
  take(cursor, "1 <=|0 <=");
  skipWithMethods(cursor, ABOUT_CALLS);
  if (!take(cursor, "at most|no more than|up to|not exceed|does not exceed|maximum of|<=")) return undefined;
  const [most] = arithmetic(cursor) ?? [];
  skipWithMethods(cursor, ABOUT_CALLS);
  // With no stub, the list may name a method that no example calls.
  while (
    peek(cursor)?.kind === "word" &&
    /^(,|and|\.|)$/.test(peek(cursor, 1)?.text ?? "") &&
    /^(to|,|and)$/.test(peek(cursor, -1)?.text ?? "")
  ) {
    cursor.at++;
    skipWithMethods(cursor, ABOUT_CALLS);
  }
  return most && namesIn(most).length === 0 ? [{ kind: "calls", most }] : undefined;
}

/** "pop and top are only called on a non-empty stack", where counting calls can tell whether it is empty. */
export function neverEmpty(cursor: Cursor, { main, methods = [] }: PastedTask): Fact[] | undefined {
  const named = skipWithMethods(cursor, ABOUT_EMPTINESS);
  const said = cursor.tokens
    .slice(0, cursor.at)
    .map(({ text }) => text.toLowerCase())
    .join(" ");
  skip(cursor, ".");
  const [adder, ...others] = methods.filter(({ params }) => params.length > 0).map(({ name }) => name);
  const removers = methods
    .map(({ name }) => name)
    .filter((name) => /^(pop|poll|dequeue|remove|delete|extract|take)/i.test(name));
  const isStack = /^(push|enqueue|offer)/i.test(adder ?? "") && removers.length > 0;
  const isPromised = /nonempty|at least one/.test(said) || (isStack && /\bvalid\b/.test(said));
  const canCount = isStack || (/^(add|insert|push)/i.test(adder ?? "") && removers.length === 0);
  const guarded = named.filter((name) => name !== adder);
  if (!isPromised || !canCount || others.length > 0 || main.params.length > 0 || guarded.length === 0) return undefined;
  const condition = `count.${adder} > ${removers.map((name) => `count.${name}`).join(" + ") || "0"}`;
  return [...new Set([...guarded, ...removers])].map((method) => ({ kind: "when", method, condition }));
}
