import { openToEveryone } from "../../runtime/process/tools.ts";
import { caseFolders, readCaseFiles } from "../../runtime/workspace/case-files.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { Exposure } from "./events.ts";
import type { Submission } from "./intake/download.ts";
import { diskEntry } from "./intake/entry.ts";
import type { Part } from "./parts.ts";

const MAX_SEARCHED = 100_000;

export interface Secrets {
  graded: string;
  assignmentFile: string;
  workspace: Workspace;
  parts: Part[];
  submissions: Submission[];
}

/** Of a zip there is only the zip to be open. */
function* submittedFiles(graded: string, submissions: Submission[]): Iterable<string> {
  if (diskEntry(graded).kind === "file") return yield graded;
  const pending = submissions.flatMap(({ pieces }) => pieces.map(({ entry }) => entry));
  for (const entry of pending) {
    if (entry.kind === "file") yield entry.location;
    if (entry.kind === "folder" && pending.length < MAX_SEARCHED && openToEveryone(entry.location))
      for (const child of entry.children()) pending.push(child);
  }
}

/** Under `user` isolation only file permissions keep a submission out. Names one open file of each kind. */
export function exposedSecrets({ graded, assignmentFile, workspace, parts, submissions }: Secrets): Exposure[] {
  const caseFiles = parts
    .flatMap(({ session }) => caseFolders(workspace, session.problem))
    .flatMap((folder) => readCaseFiles(folder).flatMap(({ file, answer }) => [answer?.file ?? file, file]));
  const kinds: [Exposure["what"], Iterable<string>][] = [
    ["assignment", [assignmentFile]],
    ["reference", parts.flatMap(({ session }) => session.reference?.solution.file ?? [])],
    ["cases", caseFiles],
    ["submissions", submissions.length > 1 ? submittedFiles(graded, submissions) : []],
  ];
  return kinds.flatMap(([what, files]) => {
    for (const file of files) if (openToEveryone(file)) return { what, file };
    return [];
  });
}
