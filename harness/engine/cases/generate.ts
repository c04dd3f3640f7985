import type { Expression, Scope } from "../../problem/model/constraint.ts";
import { boundsOf, Rejection } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { chooseSize, randomStyle, type Style } from "../../problem/model/style.ts";
import type { ClassTask, Method, ParamList } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { Draw } from "../../problem/model/value-type.ts";
import { isSelfContained } from "../../problem/types/shared/inspect.ts";
import { Misread } from "../../problem/types/shared/read.ts";
import { startDraw } from "./draw.ts";
import { profileOf } from "./profile.ts";
import { noCalls } from "./scope.ts";
import { validate } from "./validate.ts";

/** Elements in one param of a full-size case, unless its bounds ask for more. */
const USUAL_ROOM = 1_000_000;
const MAX_ATTEMPTS = 200;

/** Conditions are tried as soon as their params exist, which is usually before the large lists are made. */
function drawParams(draw: Draw, list: ParamList, scope: Scope, room: number, conditions: Expression[]): Scope {
  for (const { name, type } of list.ordered) {
    scope[name] = draw.sampler(type, scope, room, draw.style.caps[name])();
    const failed = conditions.find(
      ({ names, evaluate }) => names.includes(name) && names.every((read) => read in scope) && !evaluate(scope),
    );
    if (failed) throw new Rejection(`\`where: ${failed.source}\``, failed.place);
  }
  return scope;
}

function drawCalls(draw: Draw, task: ClassTask, room: number): Input {
  const { random, style } = draw;
  const toCall = ({ name, params }: Method, scope: Scope): Value[] => [
    name,
    ...params.map((param) => scope[param.name] ?? null),
  ];
  const count = noCalls(task);
  const outer = drawParams(draw, task.create, { count }, room, []);
  const [low, high] = boundsOf(task.calls, outer);
  if (low > high) throw new Rejection(`\`calls: ${task.calls.source}\``, task.calls.low.place);
  const length = chooseSize(random, style, task.calls, low, Math.max(low, Math.min(high, style.caps.calls ?? high)));
  // The mix of methods changes along the way, so that structures fill up and drain.
  const mix = (): Method[] => task.methods.flatMap((method) => random.list(random.pick([1, 1, 2, 6]), () => method));
  const phaseLength = random.int(Math.ceil(length / 3), length) + 1;
  let pool = mix();
  const callRoom = Math.ceil(room / length);
  // Where no constraint reads another param, a method's samplers are made once and need no scope.
  const isSimple = ({ params, when }: Method): boolean =>
    params.every(({ name, type }) => isSelfContained(type) && !when?.names.includes(name));
  const samplers = new Map(
    task.methods
      .filter(isSimple)
      .map((method) => [
        method,
        method.params.map(({ name, type }) => draw.sampler(type, outer, callRoom, style.caps[name])),
      ]),
  );
  const calls = [toCall(task.create, outer)];
  for (let refusals = 0; calls.length <= length; ) {
    const method = random.pick(refusals > 5 ? task.methods : pool);
    const ready = samplers.get(method);
    const scope = ready ? outer : drawParams(draw, method, { ...outer }, callRoom, []);
    if (method.when && !method.when.evaluate(scope)) {
      if (++refusals < 200) continue;
      if (calls.length > low) break;
      throw new Rejection(`\`when: ${method.when.source}\``, method.when.place);
    }
    refusals = 0;
    count[method.name] = (count[method.name] ?? 0) + 1;
    const call = ready ? [method.name, ...ready.map((next) => next())] : toCall(method, scope);
    if (calls.push(call) % phaseLength === 0) pool = mix();
  }
  draw.spend(length);
  return { calls };
}

function attempt(problem: Problem, draw: Draw): Input | Rejection {
  const { task } = problem;
  if (task.kind === "text") return new Rejection("a text problem's lack of params");
  const room = Math.max(USUAL_ROOM, Math.min(draw.style.scale, 10 * USUAL_ROOM));
  try {
    const scope = task.kind === "class" ? drawCalls(draw, task, room) : drawParams(draw, task, {}, room, problem.where);
    const input =
      task.kind === "class"
        ? scope
        : Object.fromEntries(task.params.filter(({ pass }) => pass).map(({ name }) => [name, scope[name] ?? null]));
    const violation = validate(problem, input);
    return violation ? new Rejection(violation.constraint.replace(/ \(here .*\)$/, ""), violation.place) : input;
  } catch (error) {
    if (error instanceof Misread) return new Rejection(`\`equals\` (${error.message})`);
    if (error instanceof Rejection) return error;
    throw error;
  }
}

/**
 * A valid input in this style or, where the constraints refuse that, in a looser or smaller one. The work is bounded by
 * count and not by time, so that the outcome is the same on every machine.
 */
export function generateInput(problem: Problem, random: Random, wanted: Style): Input | Rejection {
  const profile = profileOf(problem);
  const allowance = 10_000 + (profile.hasCollections ? 8 * Math.min(wanted.scale, USUAL_ROOM) : 0);
  let spent = 0;
  let style = wanted;
  for (let count = 1; ; count++) {
    const work = { left: 3 * allowance };
    const outcome = attempt(problem, startDraw(random, style, profile, work));
    spent += 3 * allowance - work.left + 20;
    if (!(outcome instanceof Rejection) || count >= MAX_ATTEMPTS || spent > allowance) return outcome;
    // A cheap refusal is of the sizes, so they change; a dear one is of the values.
    const shrink = count < 4 || random.bool() ? 0 : random.int(0, wanted.scale.toString(2).length);
    const scale = Math.max(1, Math.floor(wanted.scale / 2 ** shrink));
    const fresh = randomStyle(random, scale);
    const sizes = { scale, fill: count < 3 ? wanted.fill : fresh.fill };
    style =
      count < 3 || random.bool()
        ? { ...wanted, ...sizes }
        : { ...fresh, ...sizes, pins: wanted.pins, caps: wanted.caps };
  }
}
