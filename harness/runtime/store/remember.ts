import { deserialize, serialize } from "node:v8";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { digest, readCache, writeCache } from "./cache.js";
import { harnessFingerprint } from "./fingerprint.js";

/** A key that holds for this build of the harness and this Node only. */
export function cacheKey(kind: string, ...parts: (string | Uint8Array)[]): string {
  return `${kind}-${digest(harnessFingerprint(PACKAGE_ROOT), process.version, ...parts)}`;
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

/** What only saves time on later runs is not worth making when it cannot be kept. */
export function cacheIsWritable(): boolean {
  const proof = Buffer.from(String(Math.random()));
  const key = `writable-${process.pid % 64}`;
  writeCache(key, proof);
  return readCache(key)?.equals(proof) ?? false;
}
