// Plain JavaScript, because the reaper runs it with bare Node after the judge has been killed.
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

/** The environment variable by which a process that left its group is still known. */
export const MARK_VARIABLE = "KATA_BOX";

/** @param {number} pid negative for a group @returns {void} */
export function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {}
}

/** @param {string} file @param {(text: string) => boolean} test @returns {number[]} */
function findProcesses(file, test) {
  /** @type {number[]} */
  const found = [];
  try {
    for (const name of readdirSync("/proc")) {
      try {
        if (/^\d+$/.test(name) && test(readFileSync(`/proc/${name}/${file}`, "latin1"))) found.push(Number(name));
      } catch {}
    }
  } catch {}
  return found;
}

/** @param {number} uid @returns {number[]} */
export function processesOfUser(uid) {
  // A zombie with threads left is alive: only its first thread has ended.
  const ended = /\nState:\tZ[\s\S]*\nThreads:\t1\n/;
  return findProcesses("status", (status) => status.includes(`\nUid:\t${uid}\t`) && !ended.test(status));
}

/** @param {string} folder @returns {void} */
function removeFolder(folder) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    try {
      unlockFolders(folder);
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    } catch {}
  }
}

/** A solution may have taken the permissions off its own folders. @param {string} path @returns {void} */
function unlockFolders(path) {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlockFolders(join(path, name));
}

/** @param {() => number[]} find @returns {void} */
function killAll(find) {
  // Each round may miss children forked meanwhile. Their groups go too, which a chain of forks cannot outrun.
  for (let round = 0; round < 500; round++) {
    const pids = find();
    if (pids.length === 0) return;
    for (const pid of pids) {
      kill(-pid);
      kill(pid);
    }
  }
}

/**
 * Ends what a clean-up list entry stands for: `group PID`, `user UID`, `mark TOKEN` or `folder PATH`.
 * @param {string} entry
 * @returns {void}
 */
export function sweep(entry) {
  const [, kind, subject = ""] = /^(\w+) (.+)$/.exec(entry) ?? [];
  if (kind === "group" && Number(subject) > 1) kill(-Number(subject));
  if (kind === "user" && Number(subject) > 0) killAll(() => processesOfUser(Number(subject)));
  if (kind === "mark")
    killAll(() => findProcesses("environ", (text) => text.includes(`${MARK_VARIABLE}=${subject}\0`)));
  if (kind === "folder") removeFolder(subject);
}

/** Processes go before the folders they might still write to. @param {Iterable<string>} entries @returns {void} */
export function sweepAll(entries) {
  for (const kind of ["group", "user", "mark", "folder"]) {
    for (const entry of entries) if (entry.startsWith(kind)) sweep(entry);
  }
}
