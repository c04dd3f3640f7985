import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../../engine/judge/session.ts";
import { decode } from "../../../problem/model/codec.ts";
import { messageOf, UserError } from "../../../problem/model/diagnostic.ts";
import type { IsolationLevel } from "../../../problem/model/verdict.ts";
import { digest } from "../../../runtime/store/cache.js";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import type { GradeNotice } from "../events.ts";
import { type Executor, isAsStrong, type Judgement } from "../executor.ts";
import { packProblem } from "./packed-problem.ts";
import {
  exchangeVersions,
  HEARTBEAT_MS,
  type JobData,
  KEEP_SECONDS,
  KEY_PREFIX,
  QUEUE_NAME,
  QUEUE_VERSION,
} from "./protocol.ts";
import { connect, within } from "./redis.ts";

/** Jobs in the queue at once. It bounds the memory of this process and of Redis, whatever the size of the class. */
const WINDOW = 512;
const POLL_MS = 100;
const OUTAGE_MS = 30_000;
/** Heartbeats to wait for a worker of this version, when only others are there. */
const MISMATCH_BEATS = 4;

export interface QueueSetup {
  url: string;
  workspace: Workspace;
  isolation: IsolationLevel;
  onEvent(notice: GradeNotice): void;
}

interface Awaited {
  data: JobData;
  isSent: boolean;
  resolve(judgement: Judgement): void;
  reject(error: unknown): void;
}

/**
 * Hands files to the workers. A job's id is its content, so sending one again changes nothing: that is how a job is
 * never counted twice, and how a grader or a Redis that was restarted picks up where it was.
 */
export async function queueExecutor({ url, workspace, isolation, onEvent }: QueueSetup): Promise<Executor> {
  const { redis, bullmq, address } = await connect(url);
  const queue = new bullmq.Queue<JobData, string>(QUEUE_NAME, {
    connection: redis,
    prefix: KEY_PREFIX,
    defaultJobOptions: { removeOnComplete: { age: KEEP_SECONDS }, removeOnFail: { age: KEEP_SECONDS } },
    // Events carry whole results, and nothing here reads them.
    streams: { events: { maxLen: 10 } },
  });
  queue.on("error", () => {});
  const lost = (cause: string): UserError =>
    new UserError({
      message: `lost Redis at ${address}: ${cause}`,
      help: "what was judged so far is kept; run the same command again when it is back",
    });
  const answered = <T>(work: Promise<T>): Promise<T> =>
    within(OUTAGE_MS, work, () => lost(`no answer for ${OUTAGE_MS / 1000} s`));

  const awaited = new Map<string, Awaited>();
  const problemKeys = new Map<Session, Promise<string>>();
  const packedProblems = new Map<string, string>();
  const pack = async (session: Session): Promise<string> => {
    const packed = await packProblem(workspace, session);
    const key = `${KEY_PREFIX}:problem:${digest(packed)}`;
    packedProblems.set(key, packed);
    return key;
  };

  const send = async (again: boolean): Promise<void> => {
    const due = [...awaited].filter(([, { isSent }]) => again || !isSent);
    if (due.length === 0) return;
    for (const [key, packed] of packedProblems)
      if (!(await answered(redis.expire(key, KEEP_SECONDS))))
        await answered(redis.set(key, packed, "EX", KEEP_SECONDS));
    await answered(queue.addBulk(due.map(([jobId, { data }]) => ({ name: "judge", data, opts: { jobId } }))));
    for (const [, job] of due) job.isSent = true;
  };

  const collect = async (): Promise<void> => {
    for (const id of await answered(queue.getRanges(["completed", "failed"], 0, -1))) {
      const job = awaited.has(id) ? await answered(queue.getJob(id)) : undefined;
      if (!job?.finishedOn) continue;
      const { returnvalue, failedReason } = job;
      awaited.get(id)?.resolve(returnvalue ? decode(returnvalue) : { error: `no worker finished it: ${failedReason}` });
      awaited.delete(id);
      await answered(queue.remove(id));
    }
  };

  let beatsAlone = 0;
  let beatsMismatched = 0;
  const checkWorkers = async (): Promise<void> => {
    const versions = await answered(exchangeVersions(redis, "grader"));
    beatsAlone = versions.includes(QUEUE_VERSION) ? 0 : beatsAlone + 1;
    beatsMismatched = beatsAlone > 0 && versions.length > 0 ? beatsMismatched + 1 : 0;
    if (beatsAlone === 2) onEvent({ kind: "no-worker", address });
    if (beatsMismatched < MISMATCH_BEATS) return;
    throw new UserError({
      message: `the workers at ${address} have kata version ${versions.join(", ")}, and refuse the jobs of version ${QUEUE_VERSION}`,
      help: "install the same version of kata on every machine",
    });
  };

  let failure: unknown;
  let isOpen = true;
  const poll = async (): Promise<void> => {
    for (let beatAt = 0; isOpen; await sleep(POLL_MS)) {
      if (awaited.size === 0) continue;
      const isBeat = Date.now() >= beatAt;
      if (isBeat) {
        beatAt = Date.now() + HEARTBEAT_MS;
        await checkWorkers();
      }
      await send(isBeat);
      await collect();
    }
  };
  const polling = poll().catch((error) => {
    failure = error instanceof UserError ? error : lost(messageOf(error));
    for (const { reject } of awaited.values()) reject(failure);
  });

  return {
    capacity: WINDOW,
    isolation,
    accepts: async ({ result }) => isAsStrong(result.isolation, isolation),
    async judge(session, file, key) {
      const packing = problemKeys.get(session) ?? pack(session);
      problemKeys.set(session, packing);
      let problemKey: string;
      try {
        problemKey = await packing;
      } catch (error) {
        return { error: messageOf(error) };
      }
      if (failure) throw failure;
      const data = { version: QUEUE_VERSION, problemKey, file, isolation };
      return new Promise((resolve, reject) => {
        awaited.set(`${digest(key, problemKey)}-${isolation}`, { data, isSent: false, resolve, reject });
      });
    },
    async close() {
      isOpen = false;
      await polling;
      if (!failure) await queue.close();
      redis.disconnect();
    },
  };
}
