import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { watch } from "chokidar";
import { canonicalPath } from "../../engine/judge/attempts.ts";

/** One save is a burst of events, which this lets finish. */
const SETTLE_MS = 5;

/** For what sends no events: network drives, shared folders of containers, a system that is out of watches. */
const POLL_MS = 400;

function isMissingOrEmpty(file: string): boolean {
  try {
    return statSync(file).size === 0;
  } catch {
    return true;
  }
}

/**
 * Calls `look` whenever the file or its neighbours may have changed, until the function returned is called. Events
 * are only prompts to compare stamps, so it does not matter how an editor saves or which events get lost.
 */
export function watchSaves(file: string, look: () => void): () => Promise<void> {
  let settling: NodeJS.Timeout | undefined;
  let absentSince: number | undefined;
  const lookUnlessInMidSave = (): void => {
    settling = undefined;
    // An editor may have moved the old file away or emptied it, and not yet written the new one.
    absentSince = isMissingOrEmpty(file) ? (absentSince ?? performance.now()) : undefined;
    if (absentSince === undefined || performance.now() - absentSince >= POLL_MS) look();
  };
  const prompt = (): void => {
    settling ??= setTimeout(lookUnlessInMidSave, SETTLE_MS);
  };
  const real = canonicalPath(file);
  const folder = dirname(real);
  // Raw events too, since chokidar drops a change that follows another within 50 ms.
  const watcher = watch(folder, {
    depth: 0,
    ignoreInitial: true,
    ignored: (path) => ![folder, real].includes(resolve(path)),
  })
    .on("all", prompt)
    .on("raw", prompt)
    .on("error", prompt);
  const polling = setInterval(prompt, POLL_MS);
  return async () => {
    clearInterval(polling);
    const closing = watcher.close();
    clearTimeout(settling);
    await closing;
  };
}
