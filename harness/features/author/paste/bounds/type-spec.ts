import { MAX_CASE_ELEMENTS } from "../../../../problem/model/size-limits.ts";
import type { TypeName } from "../../../../problem/model/value-type.ts";
import type { TypeOptions, TypeSpec } from "../../../../problem/spec/type-schema.ts";
import { TYPES } from "../../../../problem/types/registry.ts";
import { parseAlphabet } from "../../../../problem/types/shared/pattern.ts";
import { constant, operation, type Term } from "../constraints/fact.ts";
import { isNumber, type PastedType } from "../signature/pasted-task.ts";
import { type Bounds, type Draft, type Scope, singleSource } from "./draft.ts";
import { knownInterval } from "./inequalities.ts";
import { constantOf, type Interval, intervalOf, sourceOf } from "./terms.ts";

const ROTATED = "it.filter((value, i) => value > it[(i + 1) % it.length]).length <= 1";
const LONGEST = MAX_CASE_ELEMENTS / 10;

/** What a spec has to know of the place that a type is written in. `notes` collects what had to be changed. */
export interface Writing {
  scope: Scope;
  notes: Set<string>;
}

const source = ({ scope }: Writing, term: Term): string => sourceOf(term, (inner) => singleSource(scope, inner));
const interval = ({ scope }: Writing, term: Term): Interval => intervalOf(term, (inner) => knownInterval(scope, inner));

function isAtMost(writing: Writing, small: Term, large: Term): boolean {
  const isOneLess = source(writing, small) === `${source(writing, large)} - 1`;
  return isOneLess || interval(writing, small)[1] <= interval(writing, large)[0];
}

/** The least or greatest of the terms, without those that can never be it. */
function extreme(writing: Writing, name: "min" | "max", terms: Term[]): Term {
  let kept = [...new Map(terms.map((term) => [source(writing, term), term])).values()];
  for (const term of kept.toSorted(
    (a, b) => Number(constantOf(a) === undefined) - Number(constantOf(b) === undefined),
  )) {
    const beats = (other: Term): boolean =>
      name === "min" ? isAtMost(writing, other, term) : isAtMost(writing, term, other);
    if (kept.some((other) => other !== term && beats(other))) kept = kept.filter((other) => other !== term);
  }
  return kept.length === 1 ? (kept[0] as Term) : operation(name, ...kept);
}

function endsOf(writing: Writing, { low, high }: Bounds): [Term, Term] {
  return [extreme(writing, "max", low), extreme(writing, "min", high)];
}

function rangeText(writing: Writing, ends: [Term, Term], [least, most]: readonly [number, number]): string {
  const [low, high] = ends.map((end) => {
    const value = constantOf(end);
    if (value === undefined || (value >= least && value <= most)) return source(writing, end);
    const limit = value < least ? least : most;
    writing.notes.add(`the bound ${source(writing, end)} is more than a case can hold here, so it became ${limit}`);
    return source(writing, constant(limit));
  });
  return low === high ? `${low}` : `${low}..${high}`;
}

/** Runs become ranges, and a hyphen goes last, where it is itself. */
function alphabetText(alphabet: string): string {
  let rest = [...new Set(alphabet)].join("");
  if (rest.length === 95 && /^[ -~]+$/.test(rest)) return "a-zA-Z0-9 -~";
  const ranges = ["a-z", "A-Z", "0-9"].filter((range) =>
    parseAlphabet(range).every((character) => rest.includes(character)),
  );
  for (const range of ranges) rest = rest.replace(new RegExp(`[${range}]`, "g"), "");
  return ranges.join("") + rest.replace("-", "") + (rest.includes("-") ? "-" : "");
}

function numberKeys(writing: Writing, draft: Draft, ends: [Term, Term]): Pick<TypeOptions, "type" | "range"> {
  const [low, high] = [interval(writing, ends[0])[0], interval(writing, ends[1])[1]];
  const limitsOf = (type: TypeName): readonly [number, number] =>
    TYPES[type].number?.limits ?? [-Number.MAX_VALUE, Number.MAX_VALUE];
  const [least, most] = limitsOf(draft.type);
  const outgrows = [low, high].some((end) => Number.isFinite(end) && (end < least || end > most + 1));
  const type = draft.isLoose && outgrows ? "long" : draft.type;
  return { type, range: rangeText(writing, ends, draft.isHidden ? [0, LONGEST] : limitsOf(type)) };
}

/** The items get the widest bounds of any column, and a column with narrower ones gets a condition. */
function columnKeys(writing: Writing, { columns, items }: Draft): { ends?: [Term, Term]; where: string[] } {
  const isWhole = items?.value.low.length === 0 && !items.oneOf;
  const all = isWhole ? columns.map((bounds) => endsOf(writing, bounds)) : [];
  const [lows, highs] = [all.map(([low]) => low), all.map(([, high]) => high)];
  const ends: [Term, Term] | undefined =
    all.length > 0 ? [extreme(writing, "min", lows), extreme(writing, "max", highs)] : undefined;
  const where = columns.flatMap(({ low, high }, column) =>
    [low, high].flatMap((terms, end) => {
      const bound = terms.length > 0 ? source(writing, extreme(writing, end === 0 ? "max" : "min", terms)) : undefined;
      if (!bound || (ends && bound === source(writing, ends[end] as Term))) return [];
      return [`it[${column}] ${end === 0 ? ">=" : "<="} ${bound}`];
    }),
  );
  return ends ? { ends, where } : { where };
}

export function plainSpec({ type, items, nullable, keys, record }: PastedType): TypeSpec {
  if (record)
    return {
      type: "record",
      class: record.class,
      fields: Object.fromEntries(record.fields.map((name) => [name, "int"])),
    };
  return items || nullable || keys ? { type, ...keys, items: items && plainSpec(items), nullable } : type;
}

function recordSpec(writing: Writing, draft: Draft, { class: name, fields }: NonNullable<Draft["record"]>): TypeSpec {
  const fieldSpec = (column: number): TypeSpec =>
    typeSpec(writing, { ...(draft.items as Draft), value: draft.columns[column] ?? (draft.items as Draft).value });
  const where = draft.where
    .join(" && ")
    .replace(/\bit\[(\d)\]/g, (_, column: string) => `it.${fields[Number(column)]}`);
  return {
    type: "record",
    class: name,
    fields: Object.fromEntries(fields.map((field, column) => [field, fieldSpec(column)])),
    where: where || undefined,
  };
}

export function typeSpec(writing: Writing, draft: Draft, given?: [Term, Term]): TypeSpec {
  if (draft.record) return recordSpec(writing, draft, draft.record);
  const { length, total, items, oneOf, alphabet, value } = draft;
  const columns = columnKeys(writing, draft);
  const ends = given ?? (value.low.length > 0 && value.high.length > 0 ? endsOf(writing, value) : undefined);
  const lengthText = (bounds: Bounds): string | undefined => {
    if (bounds.exact) return source(writing, bounds.exact);
    const ranged = { ...bounds, low: [...bounds.low, constant(0)] };
    return bounds.high.length > 0 ? rangeText(writing, endsOf(writing, ranged), [0, LONGEST]) : undefined;
  };
  const where = new Set([...columns.where, ...draft.where, ...(draft.rotated && draft.sorted ? [ROTATED] : [])]);
  const keys: TypeOptions = {
    type: draft.type,
    ...(ends && isNumber(draft) ? numberKeys(writing, draft, ends) : {}),
    length: lengthText(length),
    totalLength: lengthText(total),
    alphabet: alphabet && alphabetText(alphabet),
    oneOf,
    sorted: draft.rotated ? undefined : draft.sorted,
    distinct: draft.distinct,
    nullable: draft.nullable,
    ...draft.keys,
    pass: draft.isHidden ? false : undefined,
    where: [...where].join(" && ") || undefined,
    items: items && typeSpec(writing, items, columns.ends),
  };
  return Object.values(keys).filter((key) => key !== undefined).length === 1 ? keys.type : keys;
}
