import { appendFileSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { messageOf, suggestName, UserError } from "../problem/model/diagnostic.ts";
import { listWords } from "../problem/model/text.ts";
import { writeOutputFile } from "../runtime/workspace/write-file.ts";
import { CLASSROOM_VARIABLES } from "../views/data/classroom50.ts";
import { reportWithoutLogCommands } from "../views/data/log-commands.ts";
import type { Page } from "../views/terminal/markdown.ts";
import { NO_PAINT, type Paint } from "../views/terminal/paint.ts";
import { paintFor, printVerbatim, remark, stdoutPage } from "./terminal.ts";

/** One `--reporter NAME[=FILE]`. */
export interface Output {
  name: string;
  file?: string | undefined;
}

export function withReporters(command: Command, names: string[]): Command {
  return command.option(
    "--reporter <name[=file]>",
    `${listWords(names, "or")}; may be repeated`,
    (text, earlier: Output[] = []) => {
      const [, name = "", file] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
      if (!names.includes(name))
        throw new InvalidArgumentError(`Unknown reporter: ${suggestName(name, names, "reporters")}`);
      if (file === "") throw new InvalidArgumentError("Name a file after the =.");
      return [...earlier, { name, file }];
    },
  );
}

/** Exactly one report goes to standard output: the terminal's, unless another was asked for there. */
export function planOutputs(asked: Output[] = []): Output[] {
  const printed = asked.filter(({ file }) => file === undefined).map(({ name }) => name);
  if (printed.length > 1) {
    throw new UserError({
      message: `${listWords(printed)} cannot share standard output`,
      help: `send all but one to a file, as in --reporter ${printed[1]}=FILE`,
    });
  }
  const unset = CLASSROOM_VARIABLES.filter((variable) => !process.env[variable]);
  if (unset.length > 0 && asked.some(({ name }) => name === "classroom50"))
    remark(`warning: Classroom 50 accepts this report only with ${listWords(unset)} set, as its runner does`);
  return printed.length === 0 ? [{ name: "terminal" }, ...asked] : asked;
}

/** A report is one text or, where it may be too large to hold, its pieces. */
type Rendered = string | Iterable<string>;

/** Even a report that goes to a file may be printed to a CI log later. */
function* safeForLog(name: string, rendered: Rendered): Iterable<string> {
  for (const piece of typeof rendered === "string" ? [rendered] : rendered) yield reportWithoutLogCommands(name, piece);
}

async function printPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    printVerbatim(piece);
    // A slow reader must not make the rest pile up here.
    if (process.stdout.writableNeedDrain) await new Promise((flushed) => process.stdout.write("", flushed));
  }
}

function appendPieces(file: string, pieces: Iterable<string>): void {
  for (const piece of pieces) {
    try {
      appendFileSync(file, piece);
    } catch (error) {
      throw new UserError({
        message: `cannot write ${file}: ${messageOf(error)}`,
        help: "check the path and the disk",
      });
    }
  }
}

/** Standard output comes first, so that a file that cannot be written does not lose the result. */
export async function writeOutputs(
  outputs: Output[],
  render: (name: string, paint: Paint) => Rendered | Promise<Rendered>,
): Promise<void> {
  for (const { name, file } of outputs)
    if (file === undefined) await printPieces(safeForLog(name, await render(name, paintFor(process.stdout))));
  for (const { name, file } of outputs) {
    if (file === undefined) continue;
    const rendered = await render(name, NO_PAINT);
    writeOutputFile(file, typeof rendered === "string" ? reportWithoutLogCommands(name, rendered) : "");
    if (typeof rendered !== "string") appendPieces(file, safeForLog(name, rendered));
  }
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary && outputs.some(({ name }) => name === "github"))
    appendPieces(summary, safeForLog("markdown", await render("markdown", NO_PAINT)));
}

/** For a command whose reporters are `json` and `terminal`, where the second wraps its lines to the page. */
export function writeJsonOrLines(
  outputs: Output[],
  json: () => string,
  lines: (page: Page) => string[],
): Promise<void> {
  return writeOutputs(outputs, (name, paint) =>
    name === "json" ? json() : `${lines({ ...stdoutPage(), paint }).join("\n")}\n`,
  );
}
