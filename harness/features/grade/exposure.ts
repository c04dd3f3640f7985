import { join } from "node:path";
import { openToEveryone } from "../../runtime/process/tools.ts";
import { caseFolders, readCaseFiles } from "../../runtime/workspace/case-files.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { Exposure } from "./events.ts";
import { listSubmission } from "./find-file.ts";
import type { Part } from "./grade-submission.ts";
import type { Submission } from "./layout.ts";

export interface Secrets {
  assignmentFile: string;
  workspace: Workspace;
  parts: Part[];
  submissions: Submission[];
}

function* submittedFiles(submissions: Submission[]): Iterable<string> {
  for (const { folder } of submissions) {
    if (!openToEveryone(folder)) continue;
    for (const { path, isRegular } of listSubmission(folder).files) if (isRegular) yield join(folder, path);
  }
}

/** Under `user` isolation only file permissions keep a submission out. Names one open file of each kind. */
export function exposedSecrets({ assignmentFile, workspace, parts, submissions }: Secrets): Exposure[] {
  const caseFiles = parts
    .flatMap(({ session }) => caseFolders(workspace, session.problem))
    .flatMap((folder) => readCaseFiles(folder).flatMap(({ file, answer }) => [answer?.file ?? file, file]));
  const kinds: [Exposure["what"], Iterable<string>][] = [
    ["assignment", [assignmentFile]],
    ["reference", parts.flatMap(({ session }) => session.reference?.solution.file ?? [])],
    ["cases", caseFiles],
    ["submissions", submissions.length > 1 ? submittedFiles(submissions) : []],
  ];
  return kinds.flatMap(([what, files]) => {
    for (const file of files) if (openToEveryone(file)) return { what, file };
    return [];
  });
}
