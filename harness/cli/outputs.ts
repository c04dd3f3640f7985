import { type Command, InvalidArgumentError } from "commander";
import { listWords, suggestName, UserError } from "../model/diagnostic.ts";
import { NO_PAINT, type Paint } from "../reporters/paint.ts";
import { writeOutputFile } from "../workspace/write-new.ts";
import { paintFor, print } from "./terminal.ts";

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
  return printed.length === 0 ? [{ name: "terminal" }, ...asked] : asked;
}

/** Standard output comes first, so that a file that cannot be written does not lose the result. */
export async function writeOutputs(
  outputs: Output[],
  render: (name: string, paint: Paint) => string | Promise<string>,
): Promise<void> {
  for (const { name, file } of outputs) if (file === undefined) print(await render(name, paintFor(process.stdout)));
  for (const { name, file } of outputs) if (file !== undefined) writeOutputFile(file, await render(name, NO_PAINT));
}
