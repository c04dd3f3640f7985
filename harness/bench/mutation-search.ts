import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { Rejection } from "../cases/draw.ts";
import { enumerateLevels } from "../cases/enumerate.ts";
import { cook, generatedInputs } from "../cases/generated-inputs.ts";
import { seededRandom } from "../cases/random.ts";
import { stressRecipe } from "../cases/recipes.ts";
import { check } from "../checkers/check.ts";
import { lazyInput } from "../judge/assess.ts";
import { toArgument, toWire } from "../languages/javascript/driver/values.ts";
import { type PlanParam, planOf } from "../languages/plan.ts";
import type { Problem } from "../model/problem.ts";
import type { Input } from "../model/value.ts";
import { encodeInput, reviveOutput } from "../model/wire.ts";
import { guarded } from "../spec/guard.ts";

const ENUMERATION_STEPS = 200_000;
const STRESS_CASES = 20_000;
const STRESS_BATCH = 250;
const OTHER_SEEDS = ["mutation-1", "mutation-2"];
const PATIENCE_MS = 300;

/** Inputs, shortest first, with the reference's answers as JSON. */
export type Search = { payload: string; answer: string }[];

type Instance = Record<string, (...values: unknown[]) => unknown>;

/** Calls a solution in this process, which is ten times as fast as judging it. */
function load({ task }: Problem, source: string): (payload: string) => string {
  const plan = planOf(task);
  if (plan.kind === "text") throw new Error("only functions and classes are mutated");
  const module = { exports: {} as Instance };
  new Function("module", transformSync(source, { loader: "ts", format: "cjs" }).code)(module);
  const entry = module.exports[plan.name];
  if (!entry) throw new Error(`the reference does not export ${plan.name}`);
  const build = (params: PlanParam[], values: unknown[]): unknown[] =>
    params.map(({ type }, index) => toArgument(type, values[index], {}));
  return (payload) => {
    if (plan.kind === "function") {
      const values = build(plan.params, JSON.parse(payload));
      const returned = entry(...values);
      return JSON.stringify(toWire(plan.returns, plan.result === null ? returned : values[plan.result]));
    }
    const [[, ...initial] = [], ...calls] = JSON.parse(payload) as [string, ...unknown[]][];
    const instance: Instance = Reflect.construct(entry, build(plan.params, initial));
    const results = calls.map(([name, ...values]) => {
      const method = plan.methods.find((candidate) => candidate.name === name);
      const returned = instance[name]?.(...build(method?.params ?? [], values));
      return method?.returns ? toWire(method.returns, returned) : null;
    });
    return JSON.stringify([null, ...results]);
  };
}

function searchPayloads(problem: Problem): string[] {
  const payloads = new Set<string>();
  const add = (input: Input | Rejection): void => {
    if (!(input instanceof Rejection)) payloads.add(encodeInput(problem.task, input));
  };
  const levels = [...enumerateLevels(problem, ENUMERATION_STEPS)];
  for (const { inputs } of levels) inputs.forEach(add);
  if (levels.at(-1)?.exhausted) return [...payloads];
  const random = seededRandom("mutation", problem.id);
  for (let start = 0; start < STRESS_CASES; start += STRESS_BATCH) {
    guarded(() => {
      for (let index = start; index < start + STRESS_BATCH; index++)
        add(cook(problem, stressRecipe(problem, index, random), random));
    }, 10);
  }
  for (const seed of OTHER_SEEDS) for (const { input } of generatedInputs(problem, seed)) add(input);
  return [...payloads].sort((a, b) => a.length - b.length);
}

/** The smallest inputs in full, stress cases, and the suites of other seeds. */
export function prepareSearch(problem: Problem, reference: string): Search {
  const call = load(problem, reference);
  return searchPayloads(problem).flatMap((payload) => {
    try {
      return [{ payload, answer: call(payload) }];
    } catch (error) {
      // This process has a smaller stack than the driver has.
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
}

/** The inputs on which the source gives a wrong answer, throws or seems to hang. */
export function* suspectInputs(problem: Problem, search: Search, source: string): Generator<string> {
  const call = load(problem, source);
  const passes = ({ payload, answer }: Search[number]): boolean => {
    const given = call(payload);
    if (given === answer) return true;
    const input = lazyInput(problem.task, payload);
    const revive = (json: string): ReturnType<typeof reviveOutput> =>
      reviveOutput(problem.task, JSON.parse(json), input);
    return !check(problem, input, revive(given), revive(answer));
  };
  let next = 0;
  const advance = (): void => {
    while (next < search.length && passes(search[next] as Search[number])) next++;
  };
  while (next < search.length) {
    const from = next;
    try {
      runInNewContext("advance()", { advance }, { timeout: PATIENCE_MS });
    } catch {
      // An input is a suspect only once it has had the whole of the time to itself.
      if (next > from) continue;
    }
    const suspect = search[next++];
    if (suspect) yield suspect.payload;
  }
}
