import { unspelled } from "../../../../problem/model/literal.ts";
import { parseAlphabet } from "../../../../problem/types/shared/pattern.ts";
import { constant } from "../constraints/fact.ts";
import { hasLength, hasNodes, isNumber, isText } from "../signature/pasted-task.ts";
import { sampleLengths } from "./dimensions.ts";
import { type Bounds, type Draft, noBounds, type Scope } from "./draft.ts";
import { constantOf, constantsIn } from "./terms.ts";

const USUAL_LENGTH = 20;
const USUAL_VALUE = 100;

const least = (values: number[], start: number): number => values.reduce((a, b) => Math.min(a, b), start);
const most = (values: number[], start: number): number => values.reduce((a, b) => Math.max(a, b), start);

/** Gives a missing end a modest value that holds the examples. True if one had to be guessed. */
function fill(bounds: Bounds, samples: number[], isLength: boolean): boolean {
  if (bounds.exact) return false;
  const isGuess = bounds.high.length === 0 || (bounds.low.length === 0 && !isLength);
  const usual = isLength ? USUAL_LENGTH : USUAL_VALUE;
  const lowest = least([...samples, ...constantsIn(bounds.high)], 1);
  // Leaving out the empty input, where the paste does not speak of it, rules out nothing that it allows by name.
  if (bounds.low.length === 0) bounds.low.push(constant(lowest < 0 ? Math.min(lowest, -usual) : lowest));
  if (bounds.high.length === 0) bounds.high.push(constant(most([...samples, ...constantsIn(bounds.low)], usual)));
  return isGuess;
}

const numbersIn = (samples: unknown[]): number[] => samples.map(unspelled).filter((value) => typeof value === "number");

/** The letters and digits come in whole classes, and other characters one by one. */
function alphabetOfSamples({ samples }: Draft): string {
  const seen = [...new Set(samples.join(""))].sort().join("");
  const classes = ["a-z", "A-Z", "0-9"].filter((range) => new RegExp(`[${range}]`).test(seen));
  return parseAlphabet(classes.join("") || (seen ? "" : "a-z")).join("") + seen.replace(/[a-z\d]/gi, "");
}

function gapsIn(draft: Draft, label: string, depth: number, hasTotal: boolean): string[] {
  const gaps: string[] = [];
  if (draft.oneOf) return gaps;
  if (isNumber(draft) && fill(draft.value, numbersIn(draft.samples), draft.isHidden === true))
    gaps.push(`the range of ${label}`);
  if (isText(draft) && !draft.alphabet) {
    draft.alphabet = alphabetOfSamples(draft);
    gaps.push(`the characters of ${label}`);
  }
  const lengths = hasLength(draft) ? sampleLengths(draft) : [];
  const isBounded = draft.length.exact || draft.length.high.length > 0;
  // Rows of two or three numbers in every example are pairs or triples.
  const isTuple =
    depth > 0 && draft.items && lengths.length > 1 && lengths.every((length) => length === lengths[0] && length <= 4);
  if (!isBounded && isTuple) draft.length.exact = constant(lengths[0] ?? 0);
  if (hasLength(draft) && fill(draft.length, lengths, true) && !hasTotal && draft.total.high.length === 0)
    gaps.push(`the length of ${label}`);
  const width = draft.length.exact && constantOf(draft.length.exact);
  const { items } = draft;
  if (!items) return gaps;
  const hasColumns =
    width !== undefined && width <= 8 && draft.columns.length > 0 && draft.columns.length <= width && !items.oneOf;
  for (let column = 0; hasColumns && column < width; column++) {
    const own = draft.columns[column] ?? noBounds();
    const bounds = { low: [...own.low, ...items.value.low], high: [...own.high, ...items.value.high] };
    const samples = numbersIn(draft.samples.map((row) => (Array.isArray(row) ? row[column] : undefined)));
    if (fill(bounds, samples, false)) gaps.push(`the range of ${label}[${column}]`);
    draft.columns[column] = bounds;
  }
  if (hasColumns) items.value = noBounds();
  const inner = hasNodes(draft) ? `the values in ${label}` : `${label}[${"ijkl"[depth] ?? "_"}]`;
  return hasColumns ? gaps : [...gaps, ...gapsIn(items, inner, depth + 1, draft.total.high.length > 0)];
}

/** Fills in from the examples what the paste leaves open, and names each such thing. */
export function fillGaps(scope: Scope): string[] {
  return [...scope.params].flatMap(([name, draft]) => gapsIn(draft, name, 0, false));
}
