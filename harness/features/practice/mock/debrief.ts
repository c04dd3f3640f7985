import { statSync } from "node:fs";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { type Summary, summaryOf } from "../catalog.ts";
import type { PracticeHistory } from "../practice-history.ts";
import { type Judging, submit, writtenDigest } from "./answer.ts";
import { acceptanceOf, elapsedMs, type MockRecord, type Submission, writeMock } from "./record.ts";

/** Times are counted from the start of the interview, and are null for what never happened. */
export interface Debrief {
  minutes: number;
  elapsedMs: number;
  problems: (Summary & {
    file: string;
    firstRunMs: number | null;
    acceptedMs: number | null;
    failed: Omit<Submission, "source" | "growth">[];
    growth: Submission["growth"] | null;
    /** Markdown. Left out for a problem that was never reached, which stays new. */
    editorial?: string | undefined;
  })[];
}

const isWorkedOn = ({ submissions, firstRunAtMs }: MockRecord["questions"][number]): boolean =>
  submissions.length > 0 || firstRunAtMs !== undefined;

/** Stops the clock. Work that was saved in time and never submitted is handed in as it stands. */
export async function endMock(judging: Judging, history: PracticeHistory, record: MockRecord): Promise<void> {
  const endedAtMs = Math.min(elapsedMs(record), record.minutes * 60_000);
  for (const question of record.questions) {
    const savedAtMs = (statSync(question.file, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN) - record.startedAt;
    const source =
      !acceptanceOf(question) && savedAtMs <= record.minutes * 60_000 && (await writtenDigest(judging, question));
    if (source && source !== question.submissions.at(-1)?.source)
      question.submissions.push((await submit(judging, question, endedAtMs)).submission);
    // The debrief gives the editorial away.
    if (!acceptanceOf(question))
      history.add({ kind: isWorkedOn(question) ? "solution" : "skip", problem: question.id });
    history.add({ kind: "pause", problem: question.id });
    writeMock(record);
  }
  record.endedAtMs = endedAtMs;
  writeMock(record);
}

export async function debriefOf(
  workspace: Workspace,
  { minutes, endedAtMs = 0, questions }: MockRecord,
): Promise<Debrief> {
  const problems = questions.map(async (question) => {
    const { id, file, firstRunAtMs, submissions } = question;
    const problem = await loadProblem(workspace, id);
    return {
      ...summaryOf(problem),
      file,
      firstRunMs: firstRunAtMs ?? submissions[0]?.atMs ?? null,
      acceptedMs: acceptanceOf(question)?.atMs ?? null,
      failed: submissions.flatMap(({ atMs, verdict, failure }) =>
        verdict === "accepted" ? [] : [{ atMs, verdict, failure }],
      ),
      growth: submissions.findLast(({ growth }) => growth)?.growth ?? null,
      editorial: isWorkedOn(question) ? problem.editorial : undefined,
    };
  });
  return { minutes, elapsedMs: endedAtMs, problems: await Promise.all(problems) };
}
