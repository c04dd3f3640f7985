import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Box, BoxOptions, Command, Files, Started, StartOptions } from "./box.ts";
import { openBox, writeFiles } from "./box.ts";
import type { DriverCommand } from "./channel.ts";
import { driverStartOptions } from "./channel.ts";

/** Tells a driver to wait for a byte on its channel before it looks at the solution. See docs/drivers.md. */
const STANDBY_VARIABLE = "KATA_STANDBY";

/** The drivers to start in a box that has this folder. */
export type DriversIn = (folder: string) => DriverCommand[];

/**
 * Keeps one box open, with its drivers started and contained but told nothing of any solution, for someone who is about
 * to save a file much like the last. Each is used once, and is as fresh as one started then.
 */
export interface Standby {
  /** Like `openBox`. */
  openBox(options: BoxOptions): Promise<Box>;
  /** Does nothing if a box is standing by already. */
  refill(options: Omit<BoxOptions, "signal">, driversIn: DriversIn, limits: Limits): void;
  close(): Promise<void>;
}

interface Spare {
  options: BoxOptions;
  box: Box;
  cancellation: AbortController;
  waiting: { key: string; started: Started }[];
}

const startKey = (command: Command, options: StartOptions): string => JSON.stringify([command, options]);
const boxKey = ({ isolation, mounts }: BoxOptions): string => JSON.stringify([isolation, mounts]);

async function openSpare(options: BoxOptions, driversIn: DriversIn, limits: Limits): Promise<Spare> {
  const cancellation = new AbortController();
  const box = await openBox({ ...options, signal: cancellation.signal });
  const waiting = driversIn(box.folder)
    .filter(({ canStandBy }) => canStandBy)
    .map((command) => {
      const startOptions = driverStartOptions(command, limits);
      const started = box.start({ ...command, env: { ...command.env, [STANDBY_VARIABLE]: "1" } }, startOptions);
      for (const stream of started.child.stdio) stream?.on("error", () => {});
      return { key: startKey(command, startOptions), started };
    });
  return { options, box, cancellation, waiting };
}

/** A file that stays the same is not touched, since a driver that is still starting may be reading it. */
function replaceFiles(folder: string, before: Files, after: Files): void {
  for (const name of Object.keys(before)) if (!Object.hasOwn(after, name)) rmSync(join(folder, name), { force: true });
  const hasChanged = ([name, content]: [string, Files[string]]): boolean =>
    before[name] === undefined || !Buffer.from(before[name]).equals(Buffer.from(content));
  writeFiles(folder, Object.fromEntries(Object.entries(after).filter(hasChanged)));
}

function adopt({ options, box, cancellation, waiting }: Spare, { files, signal }: BoxOptions): Box {
  replaceFiles(box.folder, options.files, files);
  const cancel = (): void => cancellation.abort(signal?.reason);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  return {
    ...box,
    start(command, startOptions) {
      signal?.throwIfAborted();
      const at = waiting.findIndex(({ key }) => key === startKey(command, startOptions));
      const started = at < 0 ? undefined : waiting.splice(at, 1)[0]?.started;
      if (!started || started.child.exitCode !== null || started.child.signalCode !== null)
        return box.start(command, startOptions);
      (started.child.stdio[3] as Writable).write("\n");
      return started;
    },
    close() {
      signal?.removeEventListener("abort", cancel);
      return box.close();
    },
  };
}

export function openStandby(): Standby {
  let spare: Promise<Spare | undefined> | undefined;
  let isClosed = false;
  const take = (): Promise<Spare | undefined> | undefined => {
    const taken = spare;
    spare = undefined;
    return taken;
  };
  return {
    async openBox(options) {
      const taken = await take();
      // A system may clear its temporary folder under a watch that is left for days.
      if (taken && boxKey(taken.options) === boxKey(options) && existsSync(taken.box.folder))
        return adopt(taken, options);
      await taken?.box.close();
      return openBox(options);
    },
    refill(options, driversIn, limits) {
      if (!isClosed) spare ??= openSpare(options, driversIn, limits).catch(() => undefined);
    },
    async close() {
      isClosed = true;
      await (await take())?.box.close();
    },
  };
}
