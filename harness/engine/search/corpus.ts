import type { Case } from "../../problem/model/case.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Task } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { THROWS } from "../judge/assess.ts";

/** Valid inputs to edit. Where validity is rare, an edit keeps far more of it than a fresh start finds. */
export interface Corpus {
  add(known: Pick<Case, "payload" | "expected">): void;
  /** Undefined while it is empty. */
  pick(random: Random): Input | undefined;
}

const MAX_PAYLOAD = 1500;
const MIN_CALLS_PAYLOAD = 100;
const MAX_PER_KIND = 400;

/** Answers of each kind get an equal share, so that a rare one, such as `true` among many `false`, is not starved. */
function kindOf(expected: string): string {
  return /^(true|false|null|-1|0|\[\]|"")$/.test(expected)
    ? expected
    : `length ${Math.round(Math.log2(expected.length))}`;
}

export function openCorpus(task: Task, cases: Case[]): Corpus {
  const byKind = new Map<string, string[]>();
  let added = 0;
  const add: Corpus["add"] = ({ payload, expected }) => {
    if (payload.length > MAX_PAYLOAD || expected === THROWS) return;
    const kind = kindOf(expected);
    // So few calls never fill the structure, so edits of them would show little.
    if (task.kind === "class" && payload.length < MIN_CALLS_PAYLOAD && byKind.size > 0) return;
    const payloads = byKind.get(kind) ?? [];
    byKind.set(kind, payloads);
    // The first half stays, so that edits of edits never nearlyEqual the suite's own inputs out.
    payloads[payloads.length < MAX_PER_KIND ? payloads.length : MAX_PER_KIND / 2 + (added++ % (MAX_PER_KIND / 2))] =
      payload;
  };
  cases.forEach(add);
  return {
    add,
    pick(random) {
      if (byKind.size === 0) return undefined;
      const payloads = random.pick([...byKind.values()]);
      // Of two the longer, since most of a suite is too tiny to hold a structure worth keeping.
      const [one, other] = [random.pick(payloads), random.pick(payloads)];
      return decodeInput(task, one.length > other.length ? one : other);
    },
  };
}
