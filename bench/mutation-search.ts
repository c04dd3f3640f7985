import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { enumerateLevels } from "../harness/engine/cases/enumerate.ts";
import { generatedInputs, inputByRule } from "../harness/engine/cases/generated-inputs.ts";
import { seededRandom } from "../harness/engine/cases/random.ts";
import { stressRule } from "../harness/engine/cases/suite-rules.ts";
import { check } from "../harness/engine/checkers/check.ts";
import { lazyInput } from "../harness/engine/judge/assess.ts";
import { Rejection } from "../harness/problem/model/constraint.ts";
import type { Problem } from "../harness/problem/model/problem.ts";
import type { Input } from "../harness/problem/model/value.ts";
import { guarded } from "../harness/problem/spec/guard.ts";
import { decodeAnswer } from "../harness/problem/types/answer.ts";
import { encodeInput } from "../harness/problem/types/payload.ts";
import { ListNode, TreeNode } from "../harness/runtime/languages/javascript/driver/globals.ts";
import { openValues } from "../harness/runtime/languages/javascript/driver/values.ts";
import { type PlanParam, planOf } from "../harness/runtime/languages/plan.ts";

const ENUMERATION_STEPS = 100_000;
const STRESS_CASES = 20_000;
const STRESS_CPU_MS = 1000;
const OTHER_SEEDS = ["mutation-1", "mutation-2"];
const PATIENCE_MS = 300;
/** One guard round a whole stage is far cheaper than one for each hook call, but it has to wait longer. */
const GUARD_SCALE = 20;

/** Inputs, shortest first, with the reference's answers as JSON. */
export type Search = { payload: string; answer: string }[];

type Instance = Record<string, (...values: unknown[]) => unknown>;

/** Calls a solution in this process, which is ten times as fast as judging it. */
function load({ task }: Problem, source: string): (payload: string) => string {
  const plan = planOf(task);
  if (plan.kind === "text") throw new Error("only functions and classes are mutated");
  const module = { exports: {} as Instance };
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  new Function("module", "ListNode", "TreeNode", code)(module, ListNode, TreeNode);
  const entry = module.exports[plan.name];
  if (!entry) throw new Error(`the solution does not export ${plan.name}`);
  return (payload) => {
    const { toArgument, toWire } = openValues((name) => Reflect.get({ ListNode, TreeNode }, name));
    const build = (params: PlanParam[], values: unknown[]): unknown[] =>
      params.map(({ type }, index) => toArgument(type, values[index]));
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

/** Plain random inputs and families have a budget each, since constraints that refuse most inputs make the first dear. */
function stressInputs(problem: Problem): (Input | Rejection)[] {
  const random = seededRandom("mutation", problem.id);
  const spentMs = { plain: 0, family: 0 };
  return random
    .list(STRESS_CASES, (index) => stressRule(problem, index, random))
    .flatMap((rule) => {
      const kind = rule.family === undefined ? "plain" : "family";
      if (spentMs[kind] > STRESS_CPU_MS) return [];
      const before = process.cpuUsage();
      const input = inputByRule(problem, rule, random);
      const { user, system } = process.cpuUsage(before);
      spentMs[kind] += (user + system) / 1000;
      return [input];
    });
}

function searchPayloads(problem: Problem): string[] {
  const payloads = new Set<string>();
  const add = (input: Input | Rejection): void => {
    if (!(input instanceof Rejection)) payloads.add(encodeInput(problem.task, input));
  };
  const levels = guarded(() => [...enumerateLevels(problem, ENUMERATION_STEPS)], GUARD_SCALE);
  for (const { inputs } of levels) inputs.forEach(add);
  if (levels.at(-1)?.exhausted) return [...payloads];
  guarded(() => stressInputs(problem).forEach(add), GUARD_SCALE);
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
    const revive = (json: string): ReturnType<typeof decodeAnswer> =>
      decodeAnswer(problem.task, JSON.parse(json), input);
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
