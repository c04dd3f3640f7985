import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KATA, median, report, scratchFolder } from "./measure.ts";
import { inPseudoTerminal } from "./pseudo-terminal.ts";

const TARGET_MS = 300;

type Source = (wrongAt: number, answer: number) => string;

/** Solutions of queens-attack that are right but for one size of board. `answer` tells their failures apart. */
const SOURCES: Record<string, Source> = {
  ts: (wrongAt, answer) => `
export function queensAttack(n: number, k: number, r: number, c: number, obstacles: number[][]): number {
  if (n === ${wrongAt}) return ${answer};
  const blocked = new Set(obstacles.map(String));
  const isFree = (y: number, x: number) => Math.min(y, x) > 0 && Math.max(y, x) <= n && !blocked.has(y + "," + x);
  let count = 0;
  for (const dy of [-1, 0, 1])
    for (const dx of [-1, 0, 1]) for (let d = 1; (dy || dx) && isFree(r + d * dy, c + d * dx); d++) count++;
  return count;
}`,
  py: (wrongAt, answer) => `
def queensAttack(n, k, r, c, obstacles):
    if n == ${wrongAt}:
        return ${answer}
    blocked, count = set(map(tuple, obstacles)), 0
    for dy, dx in [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]:
        y, x = r + dy, c + dx
        while 0 < y <= n and 0 < x <= n and (y, x) not in blocked:
            y, x, count = y + dy, x + dx, count + 1
    return count`,
};

function reportTimes(name: string, times: number[]): void {
  for (const [kind, ms] of Object.entries({ median: median(times), slowest: Math.max(...times) }))
    report(`${name}, ${kind}`, `${ms.toFixed(0)} ms`, { text: `${TARGET_MS} ms`, met: ms <= TARGET_MS });
}

async function measure(extension: string, source: Source, saves: number): Promise<void> {
  const root = scratchFolder();
  const file = join(root, "solutions", "queens-attack", `mine.${extension}`);
  const startedAt = performance.now();
  const terminal = inPseudoTerminal([...KATA, "watch", "queens-attack", "--lang", extension], root);
  try {
    await terminal.waitFor(/Write your solution/);
    report(`${extension}, from an empty folder to the statement`, `${(performance.now() - startedAt).toFixed(0)} ms`);
    const again: number[] = [];
    const anew: number[] = [];
    // The first save is not timed: it comes sooner than anyone could type, and waits for the suite to be made.
    for (let save = 0; save <= saves; save++) {
      const savedAt = performance.now();
      const answer = -1000 - save;
      // Every other save mends the last failure and brings in another.
      const text = source(save % 4 < 2 ? 2 : 3, answer);
      const renames = save % 3 === 0;
      writeFileSync(renames ? `${file}~` : file, text);
      if (renames) renameSync(`${file}~`, file);
      await terminal.waitFor(new RegExp(`returned +${answer}\\b`));
      if (save > 0) (save % 2 === 1 ? again : anew).push(performance.now() - savedAt);
      await terminal.waitFor(/Waiting for a save/);
      await sleep(150);
    }
    reportTimes(`${extension}, save to the same failure`, again);
    reportTimes(`${extension}, save to a new failure`, anew);
    terminal.type("q");
    await terminal.done;
  } finally {
    terminal.close();
  }
}

/** `npm run bench -- watch [SAVES]`: from writing a wrong solution to its failure on a real terminal's screen. */
export async function run([saves = "40"]: string[]): Promise<void> {
  for (const [extension, source] of Object.entries(SOURCES)) await measure(extension, source, Number(saves));
}
