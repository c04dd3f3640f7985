import { deserialize, serialize } from "node:v8";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { ReadLog, Reads } from "../../problem/model/read-log.ts";
import { digest, readCache, writeCache } from "./cache.js";
import { harnessFingerprints } from "./fingerprint.js";
import { areCurrent } from "./reads.ts";

/** A key that holds for this Node, and for as long as the engine and the layers below it stay as they are. */
export function cacheKey(kind: string, ...parts: (string | Uint8Array)[]): string {
  return `${kind}-${digest(harnessFingerprints(PACKAGE_ROOT).engine, process.version, ...parts)}`;
}

/** For what a feature's own code works out. */
export function featureCacheKey(kind: string, ...parts: (string | Uint8Array)[]): string {
  return cacheKey(kind, harnessFingerprints(PACKAGE_ROOT).features, ...parts);
}

export function recall<T>(key: string): T | undefined {
  const body = readCache(key);
  return body && (deserialize(body) as T);
}

export function keep(key: string, value: unknown): void {
  writeCache(key, serialize(value));
}

const underWay = new Map<string, Promise<unknown>>();

/** The cached value, or else what `make` gives, which is cached if `worthKeeping`. Concurrent askers share one `make`. */
export async function remember<T>(
  key: string,
  make: () => Promise<T>,
  worthKeeping: (value: T) => boolean = () => true,
): Promise<T> {
  const shared = underWay.get(key);
  // The one who started it may be cancelled; that is no reason for the others to fail.
  if (shared) return (shared as Promise<T>).catch(() => make());
  const cached = recall<T>(key);
  if (cached !== undefined) return cached;
  const making = make();
  underWay.set(key, making);
  try {
    const value = await making;
    if (worthKeeping(value)) keep(key, value);
    return value;
  } finally {
    underWay.delete(key);
  }
}

/**
 * `remember` for what depends on files that are known only once it is made. It is kept with the list in `log`, and
 * holds until one of those files changes. Recalling it adds them to `log`, as making it would have.
 */
export async function rememberWithReads<T>(key: string, log: ReadLog, make: () => Promise<T>): Promise<T> {
  const known = recall<{ value: T; reads: Reads }>(key);
  if (known && areCurrent(known.reads)) {
    for (const [path] of known.reads) log.note(path);
    return known.value;
  }
  const value = await make();
  keep(key, { value, reads: log.list() });
  return value;
}

/** What only saves time on later runs is not worth making when it cannot be kept. */
export function cacheIsWritable(): boolean {
  const proof = Buffer.from(String(Math.random()));
  const key = `writable-${process.pid % 64}`;
  writeCache(key, proof);
  return readCache(key)?.equals(proof) ?? false;
}
