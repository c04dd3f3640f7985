// Plain JavaScript, because the `kata` command reads the compiled harness from here before any TypeScript can load.
import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const CHECKSUM_BYTES = 32;
const MAX_CACHE_BYTES = 2 * 1024 ** 3;
const PRUNE_EVERY_BYTES = 64 * 1024 ** 2;

/** @returns {string} */
export function cacheDirectory() {
  const { KATA_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (KATA_CACHE_DIR) return resolve(KATA_CACHE_DIR);
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "kata");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "kata", "Cache");
  return join(XDG_CACHE_HOME || join(homedir(), ".cache"), "kata");
}

/** Only its owner may enter, since entries hold expected answers. @returns {string} */
function entriesDirectory() {
  return join(cacheDirectory(), "entries");
}

/** A hash that tells apart every different list of parts. @param {...(string | Uint8Array)} parts @returns {string} */
export function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 40);
}

/** The key is part of it, so that an entry under another's name is a miss. @param {string} key @param {Uint8Array} body @returns {Buffer} */
function checksum(key, body) {
  return createHash("sha256").update(key).update(body).digest();
}

/** A missing, unreadable or damaged entry is a miss. @param {string} key @returns {Buffer | undefined} */
export function readCache(key) {
  const file = join(entriesDirectory(), key);
  /** @type {Buffer | undefined} */
  let body;
  try {
    const stored = readFileSync(file);
    if (!checksum(key, stored.subarray(CHECKSUM_BYTES)).equals(stored.subarray(0, CHECKSUM_BYTES))) return undefined;
    body = stored.subarray(CHECKSUM_BYTES);
    utimesSync(file, new Date(), new Date());
  } catch {}
  return body;
}

/** A full or read-only cache only costs time, so failures are dropped. @param {string} key @param {Uint8Array} body @returns {void} */
export function writeCache(key, body) {
  const file = join(entriesDirectory(), key);
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  try {
    mkdirSync(entriesDirectory(), { recursive: true, mode: 0o700 });
    writeFileSync(draft, checksum(key, body), { mode: 0o600, flag: "wx" });
    writeFileSync(draft, body, { flag: "a" });
    renameSync(draft, file);
    // By chance, so that it needs no shared counter and small writes rarely pay for it.
    if (Math.random() * PRUNE_EVERY_BYTES < body.length + 65_536) pruneCache(MAX_CACHE_BYTES);
  } catch {
    try {
      rmSync(draft, { force: true });
    } catch {}
  }
}

/** Deletes the least recently used entries beyond `maxBytes`. @param {number} maxBytes @returns {void} */
export function pruneCache(maxBytes) {
  const entries = readdirSync(entriesDirectory()).flatMap((name) => {
    const file = join(entriesDirectory(), name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, size: stats.size, used: stats.mtimeMs }] : [];
  });
  let total = 0;
  for (const { file, size } of entries.sort((a, b) => b.used - a.used)) {
    total += size;
    if (total > maxBytes) rmSync(file, { force: true });
  }
}
