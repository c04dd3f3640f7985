import type { Plan, PlanParam } from "../../plan.ts";
import type { Manifest } from "../layout.ts";
import { cpuMs } from "./clock.ts";
import { describeError, ExitCall } from "./errors.ts";
import { arityHint, type Callable, type Entry, findEntry, findMethod } from "./find-entry.ts";
import { type LoadedModule, loadSolution } from "./modules.ts";
import { flushPrints, print, redirectOutput } from "./output.ts";
import { openTimer } from "./time.ts";
import { type NodeClasses, needsBuilding, toArgument, toWire } from "./values.ts";

export type Answer = Record<string, unknown>;

export interface Server {
  run(json: string): Answer | Promise<Answer>;
  time(json: string, calls: number): Answer | Promise<Answer>;
}

type CalledPlan = Exclude<Plan, { kind: "text" }>;

interface Solution {
  module: LoadedModule;
  entry: Entry;
  classes: NodeClasses;
}

/** A case with its arguments built, so that `call` does only the solution's work. */
interface Prepared {
  call(): unknown;
  /** `call` without keeping a copy of what it returns, for timing. */
  bareCall(): unknown;
  encode(result: unknown): unknown;
}

const parse = JSON.parse;

function load({ names, readsStdin }: Manifest, plan: CalledPlan): Solution {
  const module: LoadedModule = { exports: {}, variables: {} };
  try {
    loadSolution(module, names, { asMain: false });
  } catch (error) {
    // The file's own main finds no input here, which is no fault of its function.
    if (!readsStdin && !(error instanceof ExitCall)) throw error;
  }
  const own = (name: string): unknown => {
    try {
      return module.variables[name]?.();
    } catch {
      return undefined;
    }
  };
  return {
    module,
    entry: findEntry(module, plan.name, plan.kind),
    classes: { ListNode: own("ListNode"), TreeNode: own("TreeNode") } as NodeClasses,
  };
}

function prepare(plan: CalledPlan, { entry, classes }: Solution, payload: unknown[]): Prepared {
  const build = (params: PlanParam[], values: unknown[]): unknown[] =>
    params.map(({ type }, index) => toArgument(type, values[index], classes));
  if (plan.kind === "function") {
    const values = build(plan.params, payload);
    const owner = entry.owner?.();
    const call = (): unknown => Reflect.apply(entry.target, owner, values);
    return {
      call,
      bareCall: call,
      encode: (result) => toWire(plan.returns, plan.result === null ? result : values[plan.result]),
    };
  }
  const calls = payload as unknown[][];
  const initial = build(plan.params, calls[0]?.slice(1) ?? []);
  const known = new Map(
    plan.methods.map(({ name, params, returns }, index) => {
      const isPlain = !params.some(({ type }) => needsBuilding(type));
      return [name as unknown, { name, index, returns, params, isPlain }];
    }),
  );
  const steps = calls.slice(1).map((call) => {
    const { name, index, returns, params, isPlain } = known.get(call[0]) as NonNullable<ReturnType<typeof known.get>>;
    return { name, index, returns, values: isPlain ? call.slice(1) : build(params, call.slice(1)) };
  });
  return {
    call() {
      const instance = Reflect.construct(entry.target, initial);
      const methods: Callable[] = [];
      const results: unknown[] = [null];
      for (const { name, index, returns, values } of steps) {
        methods[index] ??= findMethod(instance, name);
        const result = Reflect.apply(methods[index], instance, values);
        // Copied at once, since a later call may change a list that this one returned.
        results.push(returns ? toWire(returns, result) : null);
      }
      return results;
    },
    bareCall() {
      const instance = Reflect.construct(entry.target, initial);
      const methods: Callable[] = [];
      const results = new Array<unknown>(plan.methods.length);
      for (const { name, index, values } of steps) {
        methods[index] ??= findMethod(instance, name);
        results[index] = Reflect.apply(methods[index], instance, values);
      }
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
      let calling = false;
      const fail = (error: unknown): Answer => {
        flushPrints();
        return { error: { ...describeError(error), thrown: calling && !(error instanceof ExitCall) }, hint };
      };
      try {
        const solution = load(manifest, plan);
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
        calling = true;
        const result = call();
        return result instanceof Promise ? result.then(finish).catch(fail) : finish(result);
      } catch (error) {
        return fail(error);
      }
    },
    time(json, calls) {
      timer ??= openTimer(() => {
        const solution = load(manifest, plan);
        return { module: solution.module, prepare: (payload) => prepare(plan, solution, payload).bareCall };
      });
      return timer(json, calls);
    },
  };
}
