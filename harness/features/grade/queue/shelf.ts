import type { Session } from "../../../engine/judge/session.ts";
import { cleanUpNow } from "../../../runtime/process/cleanup.ts";
import type { Isolation } from "../../../runtime/process/isolation.ts";
import { temporaryFolder } from "../results-folder.ts";
import { unpackProblem } from "./parcel.ts";

const MAX_OPEN = 8;

interface Shelved {
  root: string;
  session: Promise<Session>;
  users: number;
}

export type Shelf = <T>(key: string, use: (session: Session) => Promise<T>) => Promise<T>;

/** The problems that a worker has open. It keeps the latest few, since it may serve for a whole term. */
export function openShelf(isolation: Isolation, fetchParcel: (key: string) => Promise<string>): Shelf {
  const open = new Map<string, Shelved>();
  const discard = async (key: string, shelved: Shelved): Promise<void> => {
    if (open.get(key) !== shelved) return;
    open.delete(key);
    await shelved.session.then((session) => session.close()).catch(() => {});
    cleanUpNow(`folder ${shelved.root}`);
  };
  const unpack = (key: string): Shelved => {
    const root = temporaryFolder();
    const session = fetchParcel(key).then((packed) => unpackProblem(packed, root, isolation));
    const shelved = { root, session, users: 0 };
    session.catch(() => discard(key, shelved));
    return shelved;
  };
  return async (key, use) => {
    const shelved = open.get(key) ?? unpack(key);
    open.delete(key);
    open.set(key, shelved);
    shelved.users++;
    try {
      return await use(await shelved.session);
    } finally {
      shelved.users--;
      for (const [oldKey, old] of open) if (open.size > MAX_OPEN && old.users === 0) await discard(oldKey, old);
    }
  };
}
