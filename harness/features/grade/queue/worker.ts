import { setTimeout as sleep } from "node:timers/promises";
import { encode } from "../../../problem/model/codec.ts";
import { messageOf } from "../../../problem/model/diagnostic.ts";
import type { IsolationLevel } from "../../../problem/model/verdict.ts";
import { chooseIsolation } from "../../../runtime/process/isolation.ts";
import type { WorkerEvent } from "../events.ts";
import { isAsStrong, type Judgement, judgeSubmittedFile, requireContainment } from "../executor.ts";
import { exchangeVersions, HEARTBEAT_MS, type JobData, KEY_PREFIX, QUEUE_NAME, QUEUE_VERSION } from "./protocol.ts";
import { connect } from "./redis.ts";
import { openSessionCache } from "./session-cache.ts";

/** A job whose worker has been silent this long goes back to the queue. */
const LOCK_MS = 10_000;
/** A job that has outlived this many workers may be what kills them, so it becomes a judge error. */
const MAX_LOST_WORKERS = 5;

export interface WorkerRequest {
  url: string;
  isolation: IsolationLevel | "auto";
  jobs: number;
}

/** Judges the queue's jobs until the process ends. */
export async function work(request: WorkerRequest, onEvent: (event: WorkerEvent) => void): Promise<never> {
  const { url, jobs } = request;
  const isolation = await chooseIsolation(request.isolation);
  requireContainment(isolation, request.isolation);
  if (isolation.level !== "sandbox") onEvent({ kind: "redis-reachable", isolation: isolation.level });
  const { redis, bullmq, address } = await connect(url);
  const withProblem = openSessionCache(isolation, async (key) => {
    const packed = await redis.get(key);
    if (packed === null) throw new Error("Redis no longer holds the problem; set its maxmemory-policy to noeviction");
    return packed;
  });
  const judgeJob = async (job: JobData): Promise<Judgement> => {
    if (job.version !== QUEUE_VERSION)
      return { error: `a worker with kata ${QUEUE_VERSION} refused a job of kata ${job.version}` };
    if (!isAsStrong(isolation.level, job.isolation))
      return { error: `a worker has only \`${isolation.level}\` isolation, and the grader needs \`${job.isolation}\`` };
    return withProblem(job.problemKey, (session) => judgeSubmittedFile(session, job.file));
  };
  const worker = new bullmq.Worker<JobData, string>(
    QUEUE_NAME,
    async ({ data }) => {
      const judgement = await judgeJob(data).catch((error): Judgement => ({ error: messageOf(error) }));
      if (judgement.error === undefined)
        onEvent({ kind: "judged", problem: judgement.result.problem, verdict: judgement.result.verdict });
      else onEvent({ kind: "judge-error", cause: judgement.error });
      return encode(judgement);
    },
    {
      connection: redis,
      prefix: KEY_PREFIX,
      concurrency: jobs,
      lockDuration: LOCK_MS,
      stalledInterval: HEARTBEAT_MS,
      maxStalledCount: MAX_LOST_WORKERS,
    },
  );
  let latest = "";
  const unlessRepeated = (event: WorkerEvent): void => {
    if (JSON.stringify(event) !== latest) onEvent(event);
    latest = JSON.stringify(event);
  };
  worker.on("error", (error) => unlessRepeated({ kind: "redis-error", address, cause: messageOf(error) }));
  await worker.waitUntilReady();
  onEvent({ kind: "ready", version: QUEUE_VERSION, address, isolation: isolation.level, jobs });
  for (; ; await sleep(HEARTBEAT_MS)) {
    const others = (await exchangeVersions(redis, "worker").catch(() => [])).filter(
      (version) => version !== QUEUE_VERSION,
    );
    if (others.length > 0) unlessRepeated({ kind: "other-versions", version: QUEUE_VERSION, others });
  }
}
