import { join } from "node:path";
import { openToEveryone } from "../../runtime/process/tools.ts";
import { caseFolders, readCaseFiles } from "../../runtime/workspace/case-files.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { listSubmission } from "./find-file.ts";
import type { Part } from "./grade.ts";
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
export function exposedSecrets({ assignmentFile, workspace, parts, submissions }: Secrets): string[] {
  const caseFiles = parts
    .flatMap(({ session }) => caseFolders(workspace, session.problem))
    .flatMap((folder) => readCaseFiles(folder).flatMap(({ file, answer }) => [answer?.file ?? file, file]));
  const kinds: [string, Iterable<string>][] = [
    ["the assignment and its seed", [assignmentFile]],
    ["a reference solution", parts.flatMap(({ session }) => session.reference?.solution.file ?? [])],
    ["stored cases and their answers", caseFiles],
    ["other submissions", submissions.length > 1 ? submittedFiles(submissions) : []],
  ];
  return kinds.flatMap(([kind, files]) => {
    for (const file of files) if (openToEveryone(file)) return `${kind} (${file})`;
    return [];
  });
}
