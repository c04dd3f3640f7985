import { UserError } from "../../problem/model/diagnostic.ts";
import type { ClassTask, FunctionTask, Task } from "../../problem/model/task.ts";
import { clip } from "../../problem/model/text.ts";
import type { Input } from "../../problem/model/value.ts";
import { isRecord } from "../../problem/model/value.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { plainCharacters } from "../../problem/spec/pasted/characters.ts";
import { inputData, inputForms } from "../../problem/spec/pasted/input-data.ts";
import { readInputParts } from "../../problem/spec/pasted/input-parts.ts";
import { readAt, readInput } from "../../problem/spec/read-case.ts";
import { usesShape } from "../../runtime/languages/task-types.ts";

const FILE = "--input";

/** As it is first, since a curly quote or a dash may be part of a string. */
function spellingsOf(text: string): string[] {
  return [text, text.replace(/[“”]/g, '"'), plainCharacters(text)];
}

function readPasted(task: FunctionTask | ClassTask, text: string): Input {
  const keepsDigits = usesShape(task, "bigint") || usesShape(task, "string");
  const isParam = (word: string): boolean => task.kind === "function" && task.params.some(({ name }) => name === word);
  let unread = "";
  for (const spelling of spellingsOf(text)) {
    const parts = readInputParts({ text: spelling, at: 0, keepsDigits }, isParam);
    unread = parts.rest;
    if (!unread)
      return readAt({ data: undefined, place: () => ({ file: FILE }) }, [], () =>
        readInput(task, inputData(task, parts)),
      );
  }
  throw new UserError({
    message: `cannot read the input at \`${clip(unread.replace(/\s+/g, " "), 40)}\``,
    place: { file: FILE },
    help: `${inputForms(task)}; put strings in quotes, and close every bracket`,
  });
}

/** YAML, or else one of the forms that people paste. For a text problem, the text itself. */
export function readTypedInput(task: Task, text: string): Input {
  if (task.kind === "text") return { stdin: text.endsWith("\n") ? text : `${text}\n` };
  let isYaml = /^\s*\{/.test(text);
  try {
    const file = parseYaml(FILE, text);
    isYaml ||= isRecord(file.data) && !/^\W*(input|example|case|sample)\b|=/im.test(text);
    return readAt(file, [], () => readInput(task, file.data));
  } catch (asYaml) {
    if (!(asYaml instanceof UserError)) throw asYaml;
    try {
      return readPasted(task, text);
    } catch (asPasted) {
      throw isYaml ? asYaml : asPasted;
    }
  }
}
