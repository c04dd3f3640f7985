import type { Scope } from "../../problem/model/constraint.ts";
import { Rejection } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Style } from "../../problem/model/style.ts";
import { randomStyle } from "../../problem/model/style.ts";
import type { Input } from "../../problem/model/value.ts";
import type { Sampler, ValueType } from "../../problem/model/value-type.ts";
import type { CaseRule } from "../cases/case-rule.ts";
import { startDraw } from "../cases/draw.ts";
import { inputByRule } from "../cases/generated-inputs.ts";
import { profileOf } from "../cases/profile.ts";
import { stressRule } from "../cases/suite-rules.ts";

/** New values and inputs, from the generators that also make the suite. */

/** Draws values of the type that are about as large as `scale`. */
export function freshSampler(problem: Problem, random: Random, type: ValueType, scope: Scope, scale: number): Sampler {
  const draw = startDraw(random, randomStyle(random, scale), profileOf(problem), { left: 100 * scale + 10_000 });
  return draw.sampler(type, scope, Math.max(1000, scale));
}

/** From the generators or a family: small, unless a scale is given. `random` chooses the kind, and `noise` fills it in. */
export function freshInput(
  problem: Problem,
  random: Random,
  scale?: number,
  noise: Random = random,
): Input | undefined {
  const small = stressRule(problem, 0, random);
  const styleAt = (size: number): CaseRule => {
    const style: Style = {
      ...randomStyle(random, size),
      fill: random.bool(0.7) ? "full" : "most",
      order: random.pick(["random", "random", "random", "runs", "sorted", "reversed"] as const),
    };
    return { name: small.name, scale: size, style: () => style };
  };
  const rule = scale === undefined ? small : small.family ? { ...small, scale } : styleAt(scale);
  const input = inputByRule(problem, rule, noise);
  return input instanceof Rejection ? undefined : input;
}
