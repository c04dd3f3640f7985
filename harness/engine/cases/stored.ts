import { isUtf8 } from "node:buffer";
import type { CaseFile } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { checkingOf, type Problem, type WrittenCase } from "../../problem/model/problem.ts";
import { MAX_LOCATED_BYTES } from "../../problem/model/size-limits.ts";
import type { Task } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { isPair, readPair } from "../../problem/spec/case-pair.ts";
import type { DataFile } from "../../problem/spec/data-file.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { casesInLines, startsWithJsonLine } from "../../problem/spec/json-lines.ts";
import { parseLargeYaml } from "../../problem/spec/large-yaml.ts";
import { FLOAT_SPELLING, parseJson } from "../../problem/spec/parse-json.ts";
import { describeMisread, readCase, readResult } from "../../problem/spec/read-case.ts";
import { hasUnstructuredParams } from "../../problem/types/shared/inspect.ts";
import { Misread } from "../../problem/types/shared/read.ts";
import { decodeOutput } from "../../runtime/process/prints.ts";
import { decodeText, requireText } from "../../runtime/store/text-file.ts";
import { readStdin, readStdout } from "./read-layout.ts";

/** Whether every byte of a text case can matter, so that its line ends must stay as they are. */
export function isVerbatim(problem: Problem, caseName: string): boolean {
  return problem.checker.length > 0 || checkingOf(problem, caseName).compare.exactSpace === true;
}

/** One reader for each case in the file, so that a bad case need not hide the others. */
export function casesInFile(task: Task, source: CaseFile, verbatim = false): (() => WrittenCase)[] {
  if (source.format === "text") return [() => readTextCase(task, source, verbatim)];
  const text = requireText(source.file, source.bytes);
  const alsoLiteral = hasUnstructuredParams(task) ? FLOAT_SPELLING : undefined;
  if (source.format !== "yaml") return casesInJson(task, source, text, alsoLiteral);
  return casesInDocument(
    task,
    source,
    (text.length < MAX_LOCATED_BYTES ? parseYaml : parseLargeYaml)(source.file, text),
  );
}

function emptyFile({ file }: CaseFile): UserError {
  return new UserError({
    message: "this case file is empty",
    place: { file },
    help: "write { input: ..., output: ... }, or remove it",
  });
}

function casesInDocument(task: Task, source: CaseFile, file: DataFile): (() => WrittenCase)[] {
  if (file.data === null) throw emptyFile(source);
  if (!Array.isArray(file.data)) return [() => readCase(task, file, [], source.name)];
  return file.data.map((item, index) => () => {
    const name = `${source.name}-${index + 1}`;
    return isPair(item) ? readPair(task, item, name, () => file.place([index])) : readCase(task, file, [index], name);
  });
}

/** One document or one case a line: people save either under both extensions. */
function casesInJson(task: Task, source: CaseFile, text: string, alsoLiteral?: RegExp): (() => WrittenCase)[] {
  let file: DataFile;
  try {
    file = parseJson(source.file, text, alsoLiteral);
  } catch (error) {
    if (source.format === "json" && !startsWithJsonLine(text)) throw error;
    const readers = casesInLines(task, source, text, alsoLiteral);
    if (readers.length === 0) throw emptyFile(source);
    return readers;
  }
  const { data } = file;
  const listed = casesInDocument(task, source, file);
  // A file of one line is a document too. Where it also reads as a list of two pairs, it is that.
  if (!isPair(data) || (data.every(isPair) && listed.some(isReadable))) return listed;
  return [() => readPair(task, data, `${source.name}-1`, () => file.place([]))];
}

function isReadable(read: () => WrittenCase): boolean {
  try {
    return read() !== undefined;
  } catch {
    return false;
  }
}

function readTextCase(task: Task, { name, file, bytes, answer }: CaseFile, verbatim: boolean): WrittenCase {
  const locate = (): { file: string } => ({ file });
  if (task.kind === "text") {
    const stdin = verbatim && isUtf8(bytes) ? bytes.toString() : requireText(file, bytes);
    const output = answer && ((verbatim ? undefined : decodeText(answer.bytes)) ?? decodeOutput(answer.bytes));
    return { name, input: { stdin }, output, locate };
  }
  if (task.kind === "class" || !task.stdin) {
    throw new UserError({
      message: "a .in file needs the spec to have a `stdin` layout",
      place: { file },
      help: "add `stdin` to the spec, or write the case as YAML or JSON",
    });
  }
  let place: { file: string; line?: number } = { file };
  try {
    const input: Input = readStdin(task, requireText(file, bytes), (line) => {
      place = { file, line };
    });
    if (answer) place = { file: answer.file };
    const output: Value | undefined =
      answer && readResult(task.returns, readStdout(task.returns, requireText(answer.file, answer.bytes)));
    return { name, input, output, locate };
  } catch (error) {
    throw error instanceof Misread
      ? new UserError({ message: describeMisread(error), place, help: error.help })
      : error;
  }
}
