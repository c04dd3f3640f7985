import { readStored, storedKeys, writeStored } from "../stored.ts";

/** Text that the server has not confirmed. */
export interface Draft {
  text: string;
  /** The file's text that it was typed over. */
  base: string;
  /** A save that got no answer, and may have reached the file. */
  sent?: string | undefined;
}

/** A place in the browser's storage that one editor alone writes to. */
export interface DraftSlot {
  /** What an editor that is gone left there. */
  found: Draft | undefined;
  /** Undefined empties it. False if the browser would not keep it. */
  keep(draft: Draft | undefined): boolean;
  release(): void;
}

/** Undefined if another editor holds the lock. The browser lets go of a lock when its tab ends, however it does. */
function tryLock(key: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): unknown =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    navigator.locks.request(key, { ifAvailable: true }, hold).catch(() => resolve(() => {}));
  });
}

/** Each tab has a slot of its own for a file, so that neither writes over the other's. An abandoned one is taken first. */
export async function claimDraftSlot(path: string): Promise<DraftSlot> {
  const prefix = `draft:${path}:`;
  const abandoned = storedKeys().filter((key) => key.startsWith(prefix));
  for (const key of abandoned) {
    const release = await tryLock(key);
    if (release) return { found: readStored<Draft>(key), keep: (draft) => writeStored(key, draft), release };
  }
  const key = prefix + crypto.randomUUID();
  return { found: undefined, keep: (draft) => writeStored(key, draft), release: (await tryLock(key)) ?? (() => {}) };
}
