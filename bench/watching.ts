import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KATA, scratchFolder } from "./measure.ts";
import { inPseudoTerminal, type PseudoTerminal } from "./pseudo-terminal.ts";

/** Runs `kata watch` on a stub in an empty folder, on a real terminal. */
export async function watching<T>(
  problem: string,
  extension: string,
  work: (terminal: PseudoTerminal, file: string) => Promise<T>,
): Promise<T> {
  const root = scratchFolder();
  const terminal = inPseudoTerminal([...KATA, "watch", problem, "--lang", extension], root);
  try {
    await terminal.waitFor(/Write your solution/);
    const result = await work(terminal, join(root, "solutions", problem, `mine.${extension}`));
    terminal.type("q");
    await terminal.done;
    return result;
  } finally {
    terminal.close();
  }
}

/** Far less than a person takes over an edit. */
export const pause = (): Promise<void> => sleep(300);
