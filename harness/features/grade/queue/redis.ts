import type { Redis } from "ioredis";
import { messageOf, UserError } from "../../../problem/model/diagnostic.ts";

const CONNECT_MS = 10_000;
const RETRY_MS = 1000;

export interface Connection {
  redis: Redis;
  bullmq: typeof import("bullmq");
  /** The address without its password, for messages. */
  address: string;
}

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol)) return `${parsed.protocol}//${parsed.host}`;
  throw new UserError({
    message: "--queue is not a Redis address",
    help: "write redis://HOST:PORT, or rediss://:PASSWORD@HOST:PORT for TLS",
  });
}

async function loadPackages(): Promise<[typeof import("bullmq"), { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (error) {
    throw new UserError({
      message: `a queue needs the optional packages bullmq and ioredis: ${messageOf(error).split("\n")[0]}`,
      help: "install kata again without --omit=optional",
    });
  }
}

/** Rejects with `late()` if the work takes longer. The Redis client would wait for a lost server for ever. */
export function within<T>(ms: number, work: Promise<T>, late: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The first connection has to succeed. One that is lost later is tried again until it is closed. */
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  const [bullmq, { Redis }] = await loadPackages();
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  // The client names the cause in an event, and says only "Connection is closed" to the caller.
  const refused = new Promise<never>((_resolve, reject) => redis.on("error", reject));
  try {
    const answered = Promise.race([refused, redis.connect().then(() => redis.ping())]);
    await within(CONNECT_MS, answered, () => new Error("it does not answer"));
  } catch (error) {
    redis.disconnect();
    throw new UserError({
      message: `cannot reach Redis at ${address}: ${messageOf(error) || (error as NodeJS.ErrnoException).code}`,
      help: "check that redis-server runs there, and the address and password in --queue",
    });
  }
  return { redis, bullmq, address };
}
