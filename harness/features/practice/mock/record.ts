import { existsSync } from "node:fs";
import * as z from "zod/mini";
import { readData, writeData } from "../../../runtime/workspace/user-data.ts";

const FILE = "mock.json";

const submission = z.object({
  /** Like every `atMs` here, since the interview began. */
  atMs: z.number(),
  source: z.string(),
  verdict: z.string(),
  /** The smallest failing input and what came of it, as they are shown. */
  failure: z.optional(
    z.object({
      input: z.optional(z.string()),
      expected: z.optional(z.string()),
      actual: z.optional(z.string()),
      message: z.string(),
    }),
  ),
  growth: z.optional(z.object({ label: z.string(), target: z.nullable(z.string()), meets: z.nullable(z.boolean()) })),
});

const question = z.object({
  id: z.string(),
  file: z.string(),
  firstRunAtMs: z.optional(z.number()),
  submissions: z.array(submission),
});

const schema = z.object({
  format: z.literal(1),
  root: z.string(),
  /** In milliseconds since 1970. The clock is the wall's, so it runs on while no terminal is open. */
  startedAt: z.number(),
  minutes: z.number(),
  questions: z.array(question).check(z.minLength(1)),
  /** The index of the question that is open. */
  current: z.int(),
  /** Present once it has been debriefed. */
  endedAtMs: z.optional(z.number()),
});

/** The latest mock interview, which is written whole after every step. */
export type MockRecord = z.output<typeof schema>;
export type Question = z.output<typeof question>;
export type Submission = z.output<typeof submission>;

/** One whose workspace has been moved or deleted can be neither gone on with nor ended, so it counts as none. */
export function readMock(): MockRecord | undefined {
  const record = readData(FILE, schema, "delete it; your attempts are kept elsewhere");
  return record && existsSync(record.root) ? record : undefined;
}

export function writeMock(record: MockRecord): void {
  writeData(FILE, record);
}

export function elapsedMs({ startedAt }: Pick<MockRecord, "startedAt">): number {
  return Math.max(0, Date.now() - startedAt);
}

export function remainingMs(record: Pick<MockRecord, "startedAt" | "minutes">): number {
  return Math.max(0, record.minutes * 60_000 - elapsedMs(record));
}

export function acceptanceOf({ submissions }: Question): Submission | undefined {
  return submissions.find(({ verdict }) => verdict === "accepted");
}
