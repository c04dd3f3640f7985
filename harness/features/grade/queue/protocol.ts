import type { Redis } from "ioredis";
import { VERSION } from "../../../problem/model/package.ts";
import type { IsolationLevel } from "../../../problem/model/verdict.ts";
import type { SubmittedFile } from "../executor.ts";

/** It rises when a job or its result changes shape. */
const JOB_FORMAT = 3;
export const QUEUE_VERSION: string = `${VERSION}+jobs.${JOB_FORMAT}`;

/** Each version has a queue of its own, so a worker never takes a job that it might judge differently. */
export const QUEUE_NAME = `grading-${QUEUE_VERSION}`;
export const KEY_PREFIX = "kata";

/** How long Redis keeps what a grader that was killed left behind. */
export const KEEP_SECONDS = 24 * 60 * 60;

export const HEARTBEAT_MS = 2000;
const PRESENCE_SECONDS = 15;

/** A job's result is a `Judgement`, as exact JSON. */
export interface JobData {
  version: string;
  /** The Redis key of the packed problem. */
  problemKey: string;
  file: SubmittedFile;
  /** The weakest that the grader accepts. */
  isolation: IsolationLevel;
}

type Role = "grader" | "worker";

/** Says that this version is here in this role, and returns the versions that are here in the other. */
export async function exchangeVersions(redis: Redis, role: Role): Promise<string[]> {
  const presence = (whose: Role, version: string): string => `${KEY_PREFIX}:${whose}:${version}`;
  await redis.set(presence(role, QUEUE_VERSION), 1, "EX", PRESENCE_SECONDS);
  await redis.sadd(`${KEY_PREFIX}:versions`, QUEUE_VERSION);
  const versions = await redis.smembers(`${KEY_PREFIX}:versions`);
  const other = role === "grader" ? "worker" : "grader";
  const present = await Promise.all(versions.map((version) => redis.exists(presence(other, version))));
  return versions.filter((_version, index) => present[index]);
}
