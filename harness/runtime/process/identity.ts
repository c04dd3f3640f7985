import { randomInt } from "node:crypto";
import { createServer } from "node:net";
import { readOrEmpty } from "../store/text-file.ts";
import { processesOfUser } from "./sweep.js";

/** Above the accounts that systems create, and inside the 65,536 ids that containers usually map. */
const UID_RANGE = [40_000, 60_000] as const;

export interface Identity {
  uid: number;
  release(): void;
}

/**
 * An unprivileged uid that nobody else has. The claim is an abstract socket, which the kernel frees when the judge
 * dies. With `exclusive`, no process may have the uid yet, since all that have it will be ended.
 */
export async function claimIdentity(exclusive: boolean): Promise<Identity> {
  const accounts = ["/etc/passwd", "/etc/group"].map(readOrEmpty).join("\n");
  for (let attempt = 0; attempt < 100; attempt++) {
    const uid = randomInt(...UID_RANGE);
    if (accounts.includes(`:${uid}:`)) continue;
    const lock = createServer((socket) => socket.destroy()).unref();
    const claimed = await new Promise<boolean>((resolve) => {
      lock.once("error", () => resolve(false)).listen(`\0kata-uid-${uid}`, () => resolve(true));
    });
    if (claimed && !(exclusive && processesOfUser(uid).length > 0)) return { uid, release: () => void lock.close() };
    lock.close();
  }
  throw new Error(`found no free user id between ${UID_RANGE[0]} and ${UID_RANGE[1]}`);
}
