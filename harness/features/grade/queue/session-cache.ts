import type { Session } from "../../../engine/judge/session.ts";
import { cleanUpNow, temporaryFolder } from "../../../runtime/process/cleanup.ts";
import type { Isolation } from "../../../runtime/process/isolation.ts";
import { unpackProblem } from "./packed-problem.ts";

const MAX_OPEN = 8;

interface Entry {
  root: string;
  session: Promise<Session>;
  users: number;
}

export type SessionCache = <T>(key: string, use: (session: Session) => Promise<T>) => Promise<T>;

/** The problems that a worker has open. It keeps the latest few, since it may serve for a whole term. */
export function openSessionCache(isolation: Isolation, fetchPacked: (key: string) => Promise<string>): SessionCache {
  const open = new Map<string, Entry>();
  const discard = async (key: string, entry: Entry): Promise<void> => {
    if (open.get(key) !== entry) return;
    open.delete(key);
    await entry.session.then((session) => session.close()).catch(() => {});
    cleanUpNow(`folder ${entry.root}`);
  };
  const unpack = (key: string): Entry => {
    const root = temporaryFolder();
    const session = fetchPacked(key).then((packed) => unpackProblem(packed, root, isolation));
    const entry = { root, session, users: 0 };
    session.catch(() => discard(key, entry));
    return entry;
  };
  return async (key, use) => {
    const entry = open.get(key) ?? unpack(key);
    open.delete(key);
    open.set(key, entry);
    entry.users++;
    try {
      return await use(await entry.session);
    } finally {
      entry.users--;
      for (const [oldKey, old] of open) if (open.size > MAX_OPEN && old.users === 0) await discard(oldKey, old);
    }
  };
}
