import type { CaseFile } from "../model/case.ts";
import { messageOf, type Place, UserError } from "../model/diagnostic.ts";
import type { WrittenCase } from "../model/problem.ts";
import type { Task } from "../model/task.ts";
import { isRecord } from "../model/value.ts";
import { isPair, readPair } from "./case-pair.ts";
import { parseExactJson } from "./parse-json.ts";
import { readCase } from "./read-case.ts";

const COMMENT = /^(#|\/\/)/;

/** The lines that hold a value, by their numbers. A line cut from a JSON list still has its comma. */
function* valueLines(text: string): Generator<{ line: number; json: string }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const json = text.slice(start, end).trim().replace(/,$/, "");
    if (json !== "" && !COMMENT.test(json)) yield { line, json };
    start = end;
  }
}

/** For text that is no JSON document. Such files are often named `.json` all the same. */
export function startsWithJsonLine(text: string): boolean {
  const [first] = valueLines(text);
  try {
    return typeof JSON.parse(first?.json ?? "") === "object";
  } catch {
    return false;
  }
}

/** One reader for each line: `[arguments, expected]`, or a case with `input` and `output`. */
export function casesInLines(
  task: Task,
  { file, name }: Pick<CaseFile, "file" | "name">,
  text: string,
  alsoLiteral?: RegExp,
): (() => WrittenCase)[] {
  return [...valueLines(text)].map(({ line, json }, index) => () => {
    const place = (): Place => ({ file, line });
    const refuse = (message: string, help: string): never => {
      throw new UserError({ message, help, place: place() });
    };
    let data: unknown;
    try {
      data = parseExactJson(json, alsoLiteral);
    } catch (error) {
      refuse(
        `this line is not valid JSON: ${messageOf(error).replace(/ \(line .*|\n.*/s, "")}`,
        "write one whole case a line, with double quotes, and true, false and null in lower case",
      );
    }
    const caseName = `${name}-${index + 1}`;
    if (isPair(data)) return readPair(task, data, caseName, place);
    if (isRecord(data)) return readCase(task, { data, place }, [], caseName);
    return refuse("this line is not a case", 'write [[ARGUMENT, ...], EXPECTED] or {"input": ..., "output": ...}');
  });
}
