import { judge } from "../../engine/judge/judge.ts";
import { openSession } from "../../engine/judge/session.ts";
import { type JudgeRequest, withSession } from "../../engine/judge/setup.ts";
import { shortSearch } from "../../engine/search/short-search.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { selectOne } from "./request.ts";

/** Judges one file on the whole suite, and leaves no trace: no attempt in the history, and no last failure. */
export async function judgeFile(request: JudgeRequest & { problem: string; file: string }): Promise<SolutionResult> {
  const { workspace, settings, problem, solution } = await selectOne(request);
  return withSession(await openSession(workspace, problem, settings), undefined, (session) =>
    judge(session, solution, { search: shortSearch(session) }),
  );
}
