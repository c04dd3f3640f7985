import { basename, dirname, extname, join } from "node:path";
import type { CaseFile } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { MAX_CASE_FILE_BYTES, MAX_YAML_CASE_FILE_BYTES } from "../../problem/model/size-limits.ts";
import { readBounded } from "../store/text-file.ts";
import { isFolder, listFolder, problemFolders, type Workspace } from "./workspace.ts";

export const MAX_FOLDER_DEPTH = 6;
/** A Kattis package keeps these among its cases. */
const GROUP_SETTINGS = ["testdata.yaml", "test_group.yaml"];

const JSON_FORMATS: Record<string, CaseFile["format"]> = { ".json": "json", ".jsonl": "lines", ".ndjson": "lines" };

/** The problem's own stored cases, then those that the workspace adds. */
export function caseFolders(workspace: Workspace, problem: Problem): string[] {
  return [...new Set([problem.root, workspace.root])].flatMap((root) => {
    workspace.reads?.note(join(root, "cases"));
    return problemFolders(root, "cases", problem.id);
  });
}

/** The cases of a folder, or of one file. */
export function readCaseFiles(path: string, log?: ReadLog): CaseFile[] {
  return isFolder(path) ? readFolder(path, log, "") : readFolder(dirname(path), log, "", basename(path));
}

const bytesOf = (file: string): Buffer => readBounded(file, { maxBytes: MAX_CASE_FILE_BYTES });

function readFolder(folder: string, log: ReadLog | undefined, prefix: string, only?: string): CaseFile[] {
  log?.note(folder);
  const names = listFolder(folder);
  for (const name of names) log?.note(join(folder, name));
  const exact = new Set(names);
  const present = new Map(names.map((name) => [name.toLowerCase(), name]));
  return (only === undefined ? names : [only]).flatMap((name): CaseFile[] => {
    const file = join(folder, name);
    const extension = extname(name).toLowerCase();
    const stem = name.slice(0, name.length - extension.length);
    const sibling = (suffix: string): string | undefined => {
      const found = exact.has(stem + suffix) ? stem + suffix : present.get(`${stem}${suffix}`.toLowerCase());
      return found && join(folder, found);
    };
    if (extension === ".yaml" || extension === ".yml") {
      const bytes = readYaml(file);
      const isSettings = GROUP_SETTINGS.includes(name) && !/\binput["']?\s*:/.test(bytes.toString());
      return isSettings ? [] : [{ name: prefix + stem, file, format: "yaml", bytes }];
    }
    const format = JSON_FORMATS[extension];
    if (format) return [{ name: prefix + stem, file, format, bytes: bytesOf(file) }];
    if (extension === ".in") {
      const answerFile = sibling(".ans") ?? sibling(".out");
      const answer = answerFile === undefined ? undefined : { file: answerFile, bytes: bytesOf(answerFile) };
      return [{ name: prefix + stem, file, format: "text", bytes: bytesOf(file), answer }];
    }
    if ((extension === ".out" || extension === ".ans") && !present.has(`${stem}.in`.toLowerCase())) {
      throw new UserError({
        message: "this answer has no input",
        place: { file },
        help: `add ${stem}.in, or remove the file`,
      });
    }
    return isFolder(file) && prefix.split("/").length <= MAX_FOLDER_DEPTH
      ? readFolder(file, log, `${prefix}${name}/`)
      : [];
  });
}

function readYaml(file: string): Buffer {
  const bytes = bytesOf(file);
  if (bytes.length <= MAX_YAML_CASE_FILE_BYTES) return bytes;
  throw new UserError({
    message: `a YAML case file may be ${formatBytes(MAX_YAML_CASE_FILE_BYTES)} at most`,
    place: { file },
    help: "store large cases as .json or .in files, which are read far faster",
  });
}
