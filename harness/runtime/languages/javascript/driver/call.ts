import type { CalledPlan, PlanParam } from "../../plan.ts";
import type { Manifest } from "../layout.ts";
import { TRACER } from "../layout.ts";
import { cpuMs } from "./clock.ts";
import { describeError, ExitCall } from "./errors.ts";
import type { LoadedEntry } from "./find-entry.ts";
import { arityHint, type Callable, findEntry, findMethod, readVariable } from "./find-entry.ts";
import { type LoadedModule, loadSolution } from "./modules.ts";
import { flushPrints, print, redirectOutput } from "./output.ts";
import { openTimer } from "./time.ts";
import { watchTopLevel } from "./top-level.ts";
import type { Tracer } from "./tracer.ts";
import { type ClassNamed, needsBuilding, openValues } from "./values.ts";

export type Answer = Record<string, unknown>;

export interface Server {
  run(json: string): Answer | Promise<Answer>;
  time(json: string, calls: number): Answer | Promise<Answer>;
}

interface Solution {
  module: LoadedModule;
  entry: LoadedEntry;
  /** A failure of the file's top level that was passed over. */
  loadFailure: string | undefined;
  classNamed: ClassNamed;
}

/** A case with its arguments built, so that `call` does only the solution's work. */
interface Prepared {
  call(): unknown;
  /** `call` without keeping a copy of what it returns, for timing. */
  bareCall(): unknown;
  encode(result: unknown): unknown;
}

const parse = JSON.parse;

function load({ names, entry, readsStdin }: Manifest): Solution {
  const module: LoadedModule = { exports: {}, variables: {} };
  const topLevel = watchTopLevel();
  try {
    loadSolution(module, names, { asMain: false, topLevel });
  } catch (error) {
    // A helper's main finds no input either, and has no guards.
    if (!readsStdin && !(error instanceof ExitCall)) throw error;
  }
  return {
    module,
    entry: findEntry(module, entry, topLevel.errors),
    loadFailure: topLevel.failure,
    classNamed: (name) =>
      (readVariable(module, `_${name}`) ??
        readVariable(module, name) ??
        Reflect.get(globalThis, name)) as ReturnType<ClassNamed>,
  };
}

/** `call` is the method's name and then its arguments. */
function invoke(method: Callable, instance: unknown, call: unknown[]): unknown {
  if (call.length === 1) return method.call(instance);
  if (call.length === 2) return method.call(instance, call[1]);
  return call.length === 3 ? method.call(instance, call[1], call[2]) : method.apply(instance, call.slice(1));
}

const MAY_THROW = process.env.KATA_MAY_THROW?.split(",") ?? [];
const THREW = Object.freeze({ $kata: "an exception" });

function invokeCatching(method: Callable, instance: unknown, call: unknown[]): unknown {
  try {
    return invoke(method, instance, call);
  } catch (error) {
    const isOverflow = error instanceof RangeError && error.message.includes("call stack size");
    if (isOverflow || error instanceof ExitCall) throw error;
    return THREW;
  }
}

function prepare(plan: CalledPlan, { entry, classNamed }: Solution, payload: unknown[]): Prepared {
  const { toArgument, toWire } = openValues(classNamed);
  const build = (params: PlanParam[], values: unknown[]): unknown[] =>
    params.map(({ type }, index) => toArgument(type, values[index]));
  if (plan.kind === "function") {
    const values = build(plan.params, payload);
    const owner = entry.owner?.();
    const plainCall = (): unknown => Reflect.apply(entry.target, owner, values);
    // LeetCode's template is a function that takes the callbacks, and returns the solution.
    const callThroughMaker = (): unknown => {
      const result = plainCall();
      if (typeof result !== "function") return result;
      return (entry.target(...plan.callbacks.map(({ name }) => Reflect.get(globalThis, name))) as Callable)(...values);
    };
    const call = plan.callbacks.length > 0 ? callThroughMaker : plainCall;
    const encode = (result: unknown): unknown => {
      const judged = toWire(plan.returns, plan.result === null ? result : values[plan.result]);
      const watched = plan.watched.map((index) => toWire(plan.params[index]?.type ?? null, values[index]));
      return watched.length > 0 ? [judged, ...watched] : judged;
    };
    return { call, bareCall: call, encode };
  }
  const calls = payload as unknown[][];
  const initial = build(plan.params, calls[0]?.slice(1) ?? []);
  const positions = new Map(plan.methods.map(({ name }, index) => [name as unknown, index]));
  const builds = plan.methods.map(({ params }) => params.some(({ type }) => needsBuilding(type)));
  // There may be 200,000 calls, so each is used as it was parsed, with no object made for it.
  const order = new Uint16Array(calls.length);
  for (let step = 1; step < calls.length; step++) {
    const call = calls[step] as unknown[];
    const index = positions.get(call[0]) ?? 0;
    order[step] = index;
    if (builds[index]) calls[step] = [call[0], ...build(plan.methods[index]?.params ?? [], call.slice(1))];
  }
  const mayThrow = plan.methods.map(({ name }) => MAY_THROW.includes(name));
  const makeCalls = (keep: (result: unknown, index: number) => void): void => {
    const instance = Reflect.construct(entry.target, initial);
    const methods: Callable[] = [];
    for (let step = 1; step < calls.length; step++) {
      const call = calls[step] as unknown[];
      const index = order[step] as number;
      methods[index] ??= findMethod(instance, call[0] as string);
      keep((mayThrow[index] ? invokeCatching : invoke)(methods[index], instance, call), index);
    }
  };
  return {
    call() {
      const results: unknown[] = [null];

      // Copied at once, since a later call may change a list that this one returned.
      makeCalls((result, index) => {
        const returns = plan.methods[index]?.returns;
        results.push(result === THREW ? THREW : returns ? toWire(returns, result) : null);
      });
      return results;
    },
    bareCall() {
      const results = new Array<unknown>(plan.methods.length);
      makeCalls((result, index) => {
        results[index] = result;
      });
      return results;
    },
    encode: (results) => results,
  };
}

export function functionServer(manifest: Manifest): Server {
  const plan = manifest.plan as CalledPlan;
  const paramNames = plan.params.map((param) => param.name);
  redirectOutput(print);
  process.exit = (code): never => {
    throw new ExitCall(Number(code ?? 0));
  };
  if (manifest.readsStdin) {
    // An input that never ends keeps the file's own main from starting.
    const silent = new (require("node:stream").Readable)({ read: (): void => {} }).setMaxListeners(0);
    silent.on = silent.once = (): unknown => silent;
    Object.defineProperty(process, "stdin", { value: Object.assign(silent, { fd: 0 }), configurable: true });
  }
  let timer: Server["time"] | undefined;

  return {
    run(json) {
      timer = undefined;
      const payload = parse(json);
      let hint: string | undefined;
      let loadFailure: string | undefined;
      let calling = false;
      const fail = (error: unknown): Answer => {
        flushPrints();
        return {
          error: { ...describeError(error), thrown: calling && !(error instanceof ExitCall) },
          hint: hint ?? loadFailure,
        };
      };
      try {
        const solution = load(manifest);
        loadFailure = solution.loadFailure;
        if (plan.kind === "function") hint = arityHint(solution.entry, paramNames);
        const { call, encode } = prepare(plan, solution, payload);
        const start = cpuMs();
        const finish = (result: unknown): Answer => {
          const ms = cpuMs() - start;
          calling = false;
          const value = encode(result);
          flushPrints();
          return { value, ms, hint };
        };
        (Reflect.get(globalThis, TRACER) as Tracer | undefined)?.start();
        calling = true;
        const result = call();
        return result instanceof Promise ? result.then(finish).catch(fail) : finish(result);
      } catch (error) {
        return fail(error);
      }
    },
    time(json, calls) {
      timer ??= openTimer(() => {
        const solution = load(manifest);
        return { module: solution.module, prepare: (payload) => prepare(plan, solution, payload).bareCall };
      });
      return timer(json, calls);
    },
  };
}
