import { UserError } from "../../../problem/model/diagnostic.ts";
import { nameKey, type Problem } from "../../../problem/model/problem.ts";
import { plural } from "../../../problem/model/text.ts";
import type { Entry, Warn } from "../../../runtime/workspace/history.ts";
import { type KeptCode, keptCode } from "../../../runtime/workspace/kept-code.ts";
import type { PracticeHistory } from "../practice-history.ts";

export interface PastAttempt {
  /** From 1, oldest first. */
  number: number;
  /** In ISO 8601. */
  at: string;
  verdict: string;
  language: string;
  file: string;
  /** Null for an attempt from before code was kept. */
  code: string | null;
  helpers: KeptCode["helpers"];
  /** The smallest failing input, as a call. */
  failedOn?: string | undefined;
  meetsTarget?: boolean | undefined;
}

export interface Past {
  problem: string;
  attempts: PastAttempt[];
  notes: { at: string; text: string }[];
}

function attemptsIn(entries: Entry[], warn: Warn): PastAttempt[] {
  const latest = new Map<string, PastAttempt>();
  const attempts: PastAttempt[] = [];
  for (const entry of entries) {
    if (!("source" in entry)) continue;
    const known = latest.get(entry.source);
    if (known && entry.kind === "failure") known.failedOn = entry.call;
    if (known && entry.kind === "growth") known.meetsTarget = entry.meets;
    if (entry.kind !== "attempt") continue;
    const { verdict, language, file } = entry;
    const kept = keptCode(entry.source, warn);
    const attempt = {
      ...{ number: attempts.length + 1, at: new Date(entry.at).toISOString(), verdict, language, file },
      code: kept?.source.text ?? null,
      helpers: kept?.helpers ?? [],
    };
    attempts.push(attempt);
    latest.set(entry.source, attempt);
  }
  return attempts;
}

export function pastOf({ id }: Pick<Problem, "id">, { entries, warn }: PracticeHistory): Past {
  const own = entries.filter(({ problem }) => nameKey(problem) === nameKey(id));
  const notes = own.flatMap((entry) =>
    entry.kind === "note" ? [{ at: new Date(entry.at).toISOString(), text: entry.text }] : [],
  );
  return { problem: id, attempts: attemptsIn(own, warn), notes };
}

export type AttemptName = number | "last";

export function attemptNamed({ problem, attempts }: Past, name: AttemptName): PastAttempt & { code: string } {
  const attempt = attempts.at(name === "last" ? -1 : name - 1);
  const help = `\`kata history ${problem}\` lists them`;
  if (!attempt)
    throw new UserError({ message: `no attempt ${name}: ${problem} has ${plural(attempts.length, "attempt")}`, help });
  if (attempt.code === null) throw new UserError({ message: `the code of attempt ${name} was not kept`, help });
  return { ...attempt, code: attempt.code };
}
