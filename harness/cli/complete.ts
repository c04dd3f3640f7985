import { homedir } from "node:os";
import type { Command, Option } from "commander";
import { LANGUAGES } from "../runtime/languages/registry.ts";
import { listProblems } from "../runtime/workspace/problem-entries.ts";
import { studyListNames } from "../runtime/workspace/study-lists.ts";
import { isFolder, openWorkspace, type Workspace } from "../runtime/workspace/workspace.ts";

/** What has been typed before the word at the cursor. */
interface Typed {
  command: Command;
  operands: string[];
  /** The flag that the next word is the value of. */
  awaiting?: Option | undefined;
  root?: string | undefined;
}

function readWords(program: Command, words: string[]): Typed {
  const typed: Typed = { command: program, operands: [] };
  for (const word of words) {
    const { command, operands, awaiting } = typed;
    const subcommand = operands.length === 0 && command.commands.find((known) => known.name() === word);
    typed.awaiting = undefined;
    if (awaiting?.long === "--root") typed.root = word.replace(/^~(?=\/|$)/, homedir);
    if (awaiting) continue;
    if (word.startsWith("-"))
      typed.awaiting = command.options.find(({ long, short, required }) => required && [long, short].includes(word));
    else if (subcommand) typed.command = subcommand;
    else operands.push(word);
  }
  return typed;
}

function valuesOf({ argChoices, long }: Option, workspace: Workspace): string[] {
  if (long === "--lang") return LANGUAGES.filter(({ functions }) => functions).map(({ id }) => id);
  return long === "--list" ? studyListNames(workspace) : (argChoices ?? []);
}

function choicesFor({ command, operands, awaiting, root }: Typed, word: string): string[] {
  const workspace = openWorkspace(root !== undefined && isFolder(root) ? root : undefined);
  const help = command.createHelp();
  if (awaiting) return valuesOf(awaiting, workspace);
  if (word.startsWith("-")) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  if (command.commands.length > 0)
    return ["", "help"].includes(operands.join()) ? help.visibleCommands(command).map((known) => known.name()) : [];
  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[operands.length] ?? (last?.variadic ? last : undefined);
  if (!argument || !/^problems?$/.test(argument.name())) return argument?.argChoices ?? [];
  const earlier = word.slice(0, word.lastIndexOf(",") + 1);
  return listProblems(workspace).map(({ id }) => earlier + id);
}

/** What the last of the words may become. With none, the shell offers file names. */
export function completions(program: Command, words: string[]): string[] {
  // Bash cuts `--lang=py` into three words and replaces the last. The other shells keep it whole.
  const parts = words.flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? [word]);
  const word = (parts.pop() ?? "").replace(/^=$/, "");
  const flag = /^--[\w-]+=/.exec(words.at(-1) ?? "")?.[0] ?? "";
  const typed = readWords(
    program,
    parts.filter((part) => part !== "="),
  );
  return choicesFor(typed, word)
    .filter((choice) => choice.startsWith(word) && !/\p{Cc}/u.test(choice))
    .map((choice) => flag + choice);
}
