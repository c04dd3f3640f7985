import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Pin, Style } from "../../problem/model/style.ts";
import { SMALL_SCALE } from "./case-rule.ts";
import { type Bound, type Profile, profileOf } from "./profile.ts";
import { seededRandom } from "./random.ts";
import { suiteRules } from "./suite-rules.ts";

const VALUES: Partial<Record<Style["values"], string>> = {
  low: "the lowest values allowed",
  high: "the highest values allowed",
  edges: "values at the ends of their range",
  ones: "values such as 1, 11 and 111",
  narrow: "values close together",
};

const ORDERS: Partial<Record<Style["order"], string>> = {
  equal: "equal values",
  runs: "runs of one value",
  sorted: "values in rising order",
  reversed: "values in falling order",
};

/** By the name of the search's strategy. The others make inputs of no one kind. */
const SEARCHES = new Map([
  ["constant", "an input built around a number in your code"],
  ["constant-length", "an input whose length comes from a number in your code"],
  ["constant-text", "an input built around a string in your code"],
  ["colliding", "an input built so that a hash takes two values for one"],
  ["inherited-key", "an input with a word that every object already holds"],
  ["wrapped-key", "an input built so that a packed key overflows"],
  ["guided", "an input built to drive your code to an extreme"],
  ["near-equal", "a generated input with nearly equal values"],
  ["slowest", "an input built to be slow"],
]);

function boundWords({ range, param, isNested, isLength }: Bound, pin: Pin, scale: number): string {
  const isLow = pin.endsWith("low");
  // `few coins` reads well, and `few grid` does not.
  const isPlural = /[a-z]{2}[^su]s$/.test(param);
  if (isLength && isNested) return `${isLow ? "short" : "long"} items in ${param}`;
  if (isLength) return isPlural ? `${isLow ? "few" : "many"} ${param}` : `a ${isLow ? "small" : "large"} ${param}`;
  const isSigned = range.low.names.length === 0 && Number(range.low.evaluate({})) < -1;
  const amount = isLow ? (isSigned ? "very low" : "small") : "large";
  if (!isNested) return `a ${amount} ${isPlural ? `value of ${param}` : param}`;
  return isPlural ? `${scale <= SMALL_SCALE ? "few, " : ""}${amount} ${param}` : `${amount} values in ${param}`;
}

function styleWords(style: Style, { bounds, maxScale }: Profile): string | undefined {
  const [pinned, ...others] = bounds.flatMap((bound) => {
    const pin = style.pins.get(bound.range);
    return pin ? [boundWords(bound, pin, style.scale)] : [];
  });
  const values = style.values === "narrow" && style.spread === 0 ? ORDERS.equal : VALUES[style.values];
  const traits = [
    others.length === 0 && pinned,
    style.tree === "comb" && "a deep tree that branches",
    ORDERS[style.order] ?? (pinned && style.values === "narrow" ? undefined : values),
  ].filter(Boolean);
  const isFullSize = style.scale === maxScale && maxScale > SMALL_SCALE && style.pins.size === 0;
  const input = isFullSize ? "a large generated input" : "a generated input";
  return traits.length > 0 ? `${input} with ${traits.join(" and ")}` : isFullSize ? input : undefined;
}

/** What kind of input a case is, to follow `on`. Undefined where there is nothing to say, as of a random one. */
export function caseWords(
  problem: Problem,
  { name, origin, isDerived }: Pick<Case, "name" | "origin" | "isDerived">,
): string | undefined {
  if (isDerived) return undefined;
  if (origin === "example") return name.replace(/^example-/, "example ");
  if (origin === "stored") return `the stored case ${name}`;
  // The style of a random case is drawn from its seed, and is no purpose of the case's.
  if (/^random-\d+$/.test(name)) return undefined;
  const rule = suiteRules(problem).find((other) => other.name === name);
  if (!rule) return SEARCHES.get(/^search-(.+)-\d+$/.exec(name)?.[1] ?? "");
  if (rule.family === undefined) return styleWords(rule.style(seededRandom(name)), profileOf(problem));
  const kind = rule.family.replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, " ").toLowerCase();
  return `a generated input of the kind "${kind}"`;
}
