import { MAX_TRACE_STEPS, OBSERVATION_MARK } from "../../../../problem/model/trace.ts";
import { writeFully } from "../../line-channel.ts";
import { show } from "./show.ts";

/** What a file that instrument.ts has changed reports its steps to. docs/drivers.md describes the events. */

type Reader = (name: string) => unknown;

interface Frame {
  step(line: number, read: Reader): void;
  give<T>(value: T): T;
  leave(): void;
}

export interface Tracer {
  /** Until this is called nothing is reported, so that a demo call at the top level stays out of the trace. */
  start(): void;
  topLevel(isProgram: boolean, names: string[]): Frame;
  enter(name: string, line: number, params: string[], names: string[], read: Reader): Frame;
}

const SILENT: Frame = { step: () => {}, give: (value) => value, leave: () => {} };
const stringify = JSON.stringify;

function valuesOf(names: string[], read: Reader): Map<string, string> {
  const values = new Map<string, string>();
  for (const name of [...names, "this"]) {
    // A variable may be out of scope, or not yet declared.
    try {
      const value = read(name);
      const isOwner = name === "this" && value !== globalThis && Object.getPrototypeOf(value) !== Object.prototype;
      const named =
        name !== "this"
          ? [[name, value]]
          : isOwner
            ? Object.entries(value as object).map(([key, held]) => [`this.${key}`, held])
            : [];
      for (const [key, held] of named) if (typeof held !== "function") values.set(key, show(held));
    } catch {}
  }
  return values;
}

export function openTracer(): Tracer {
  const { reallyExit } = process as unknown as { reallyExit(code: number): never };
  let [isOn, depth, count] = [false, 0, 0];
  const emit = (event: object): void => {
    const isLast = ++count > 2 * MAX_TRACE_STEPS;
    writeFully(2, Buffer.from(`${OBSERVATION_MARK}${stringify(isLast ? { cut: true } : event)}\n`));
    if (isLast) reallyExit(0);
  };
  /** Showing a value may run the solution's own getters. */
  const quietly = <T>(work: () => T): T => {
    isOn = false;
    try {
      return work();
    } finally {
      isOn = true;
    }
  };
  const openFrame = (names: string[], first: Reader | undefined, known: Map<string, string>): Frame => {
    const own = depth++;
    let [read, at] = [first, 0];
    let given: { value: unknown } | undefined;
    const changes = (): Record<string, string> => {
      const now = quietly(() => (read ? valuesOf(names, read) : known));
      const changed = [...now].filter(([name, text]) => known.get(name) !== text);
      for (const [name, text] of changed) known.set(name, text);
      return Object.fromEntries(changed);
    };
    return {
      step(line, next) {
        if (!isOn) return;
        emit({ line, depth: own, variables: changes() });
        [read, at] = [next, line];
      },
      give(value) {
        given = { value };
        return value;
      },
      leave() {
        depth = own;
        if (isOn)
          emit({
            end: true,
            line: at || 1,
            depth: own,
            variables: changes(),
            returned: given && quietly(() => show(given?.value)),
          });
      },
    };
  };
  return {
    start() {
      isOn = true;
    },
    topLevel(isProgram, names) {
      if (!isProgram) return SILENT;
      isOn = true;
      const frame = openFrame(names, undefined, new Map());
      process.once("exit", frame.leave);
      return frame;
    },
    enter(call, line, params, names, read) {
      if (!isOn) return SILENT;
      const known = quietly(() => valuesOf(names, read));
      emit({ call, line, depth, variables: Object.fromEntries([...known].filter(([name]) => params.includes(name))) });
      return openFrame(names, read, known);
    },
  };
}
