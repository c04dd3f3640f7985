/**
 * GitHub's runner obeys `::command::` after any indentation. It and other CI systems obey `##[command]`, `##vso[` or
 * `##teamcity[` anywhere in a line. The second group is the character to spell out.
 */
const LINE_COMMAND = /^([^\S\r\n\u2028\u2029]*)(:)(?=:[^\n]*::)/gm;
const INLINE_COMMAND = /(##(?:vso|teamcity)?)(\[)/gi;

const JSON_REPORTS = ["json", "gradescope", "classroom50"];

function spelledOut(text: string, patterns: RegExp[], spell: (hex: string) => string): string {
  return patterns.reduce(
    (safe, pattern) => safe.replace(pattern, (_, before, first) => before + spell(first.charCodeAt(0).toString(16))),
    text,
  );
}

/** Always, since a container that a CI job starts does not know that its output goes to the job's log. */
export function withoutLogCommands(text: string): string {
  return spelledOut(text, [LINE_COMMAND, INLINE_COMMAND], (hex) => `\\x${hex}`);
}

/** JSON and HTML have escapes that leave the value as it was. The `github` report's commands are its own. */
export function reportWithoutLogCommands(reporter: string, text: string): string {
  if (reporter === "github") return text;
  if (JSON_REPORTS.includes(reporter)) return spelledOut(text, [INLINE_COMMAND], (hex) => `\\u00${hex}`);
  if (reporter === "html") return spelledOut(text, [LINE_COMMAND, INLINE_COMMAND], (hex) => `&#x${hex};`);
  return withoutLogCommands(text);
}
