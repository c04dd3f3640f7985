import { UserError } from "../model/diagnostic.ts";
import type { Problem } from "../model/problem.ts";
import { MEGABYTE, parseBytes, parseDuration } from "../model/quantity.ts";
import type { Limits } from "../model/verdict.ts";
import type { DataFile } from "./data-file.ts";
import type { Spec } from "./schema.ts";

export const DEFAULT_LIMITS: Limits = { timeMs: 2000, memoryBytes: 256 * MEGABYTE, outputBytes: 16 * MEGABYTE };

const KINDS = {
  time: { parse: parseDuration, example: "2s or 500ms" },
  memory: { parse: parseBytes, example: "256MB" },
  output: { parse: parseBytes, example: "16MB" },
};

export function readLimits({ limits = {} }: Spec, file: DataFile): Pick<Problem, "limits" | "timeMsIn"> {
  const read = (kind: keyof typeof KINDS, written: string, path: string[] = [kind]): number => {
    const amount = KINDS[kind].parse(written);
    if (amount !== undefined) return amount;
    throw new UserError({
      message: `\`${written}\` is not a ${kind} limit`,
      place: file.place(["limits", ...path]),
      help: `write a positive amount with its unit, such as ${KINDS[kind].example}`,
    });
  };
  const { time, timeIn = {}, memory, output } = limits;
  return {
    limits: {
      timeMs: time === undefined ? DEFAULT_LIMITS.timeMs : read("time", time),
      memoryBytes: memory === undefined ? DEFAULT_LIMITS.memoryBytes : read("memory", memory),
      outputBytes: output === undefined ? DEFAULT_LIMITS.outputBytes : read("output", output),
    },
    timeMsIn: Object.fromEntries(
      Object.entries(timeIn).map(([language, written]) => [language, read("time", written, ["timeIn", language])]),
    ),
  };
}
