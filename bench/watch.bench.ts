import { renameSync, writeFileSync } from "node:fs";
import { median, report } from "./measure.ts";
import type { PseudoTerminal } from "./pseudo-terminal.ts";
import { pause, watching } from "./watching.ts";
import { WRONG_AT, type WrongAt } from "./wrong-at.ts";

async function timeSaves(terminal: PseudoTerminal, file: string, source: WrongAt, saves: number): Promise<number[]> {
  const times: number[] = [];
  for (let save = 0; save <= saves; save++) {
    const savedAt = performance.now();
    const answer = -1000 - save;
    const renames = save % 3 === 0;
    // Every other save mends the last failure and brings in another.
    writeFileSync(renames ? `${file}~` : file, source(save % 4 < 2 ? 2 : 3, answer));
    if (renames) renameSync(`${file}~`, file);
    await terminal.waitFor(new RegExp(`returned +${answer}\\b`));
    times.push(performance.now() - savedAt);
    await terminal.waitFor(/Waiting for a save/);
    // The first save comes sooner than anyone could type, while the suite is still being made.
    for (let pauses = save === 0 ? 10 : 1; pauses > 0; pauses--) await pause();
  }
  return times.slice(1);
}

/** `npm run bench -- watch [SAVES [EXTENSION...]]`: from writing a wrong solution to its failure on the screen. */
export async function run([saves = "20", ...named]: string[]): Promise<void> {
  for (const [extension, source] of Object.entries(WRONG_AT)) {
    if (named.length > 0 && !named.includes(extension)) continue;
    const times = await watching("queens-attack", extension, (terminal, file) =>
      timeSaves(terminal, file, source, Number(saves)),
    );
    const every = (parity: number): string => median(times.filter((_, at) => at % 2 === parity)).toFixed(0);
    report(`${extension}, save to the same failure, and to a new one`, `${every(0)}, ${every(1)} ms`);
    report("  the slowest", `${Math.max(...times).toFixed(0)} ms`);
  }
}
