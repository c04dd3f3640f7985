import { setTimeout as sleep } from "node:timers/promises";
import { encode } from "../../../problem/model/codec.ts";
import { messageOf } from "../../../problem/model/diagnostic.ts";
import { VERSION } from "../../../problem/model/package.ts";
import type { Isolation } from "../../../runtime/process/isolation.ts";
import { examine, isAsStrong, type Judgement } from "../examiner.ts";
import { exchangeVersions, HEARTBEAT_MS, type JobData, KEY_PREFIX, QUEUE_NAME } from "./protocol.ts";
import { connect } from "./redis.ts";
import { openShelf } from "./shelf.ts";

/** A job whose worker has been silent this long goes back to the queue. */
const LOCK_MS = 10_000;
/** A job that has outlived this many workers may be what kills them, so it becomes a judge error. */
const MAX_LOST_WORKERS = 5;

export interface WorkerSetup {
  url: string;
  isolation: Isolation;
  jobs: number;
  onRemark(text: string): void;
}

/** Judges the queue's jobs until the process ends. */
export async function serve({ url, isolation, jobs, onRemark }: WorkerSetup): Promise<never> {
  const { redis, bullmq, address } = await connect(url);
  const withProblem = openShelf(isolation, async (key) => {
    const packed = await redis.get(key);
    if (packed === null) throw new Error("Redis no longer holds the problem; set its maxmemory-policy to noeviction");
    return packed;
  });
  const work = async (job: JobData): Promise<Judgement> => {
    if (job.version !== VERSION) return { error: `a worker with kata ${VERSION} refused a job of kata ${job.version}` };
    if (!isAsStrong(isolation.level, job.isolation))
      return { error: `a worker has only \`${isolation.level}\` isolation, and the grader needs \`${job.isolation}\`` };
    return withProblem(job.parcel, (session) => examine(session, job.script));
  };
  const worker = new bullmq.Worker<JobData, string>(
    QUEUE_NAME,
    async ({ data }) => {
      const judgement = await work(data).catch((error): Judgement => ({ error: messageOf(error) }));
      if (judgement.error === undefined) onRemark(`${judgement.result.problem}: ${judgement.result.verdict}`);
      else onRemark(`error: ${judgement.error}`);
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
  let said = "";
  const sayOnce = (text: string): void => {
    if (text !== said) onRemark(text);
    said = text;
  };
  worker.on("error", (error) => sayOnce(`Redis at ${address}: ${messageOf(error)}; trying again`));
  await worker.waitUntilReady();
  onRemark(`kata ${VERSION} is waiting for work at ${address} (isolation: ${isolation.level}, jobs: ${jobs})`);
  for (; ; await sleep(HEARTBEAT_MS)) {
    const others = (await exchangeVersions(redis, "worker").catch(() => [])).filter((version) => version !== VERSION);
    if (others.length > 0) sayOnce(`refusing the jobs of kata ${others.join(", ")}: this worker is version ${VERSION}`);
  }
}
