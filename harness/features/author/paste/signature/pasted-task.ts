import type { TypeName } from "../../../../problem/model/value-type.ts";
import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import type { TypeOptions } from "../../../../problem/spec/type-schema.ts";
import { TYPES } from "../../../../problem/types/registry.ts";
import type { Fact } from "../constraints/fact.ts";

export interface PastedType {
  type: TypeName;
  items?: PastedType | undefined;
  nullable?: boolean | undefined;
  /** The stub does not tell it from its relatives, as `number` does not tell an int from a long or a float. */
  isLoose?: boolean | undefined;
  /** Further keys for the spec, such as `of` or `copy`. */
  keys?: Partial<TypeOptions> | undefined;
  /** A row that solutions get as an object. */
  record?: { class: string; fields: string[] } | undefined;
}

export interface PastedParam {
  name: string;
  /** What else the paste calls it. */
  aliases: string[];
  type: PastedType;
  /** Its values in the examples. */
  samples: Written[];
}

export interface Signature {
  name: string;
  params: PastedParam[];
  returns?: PastedType | undefined;
}

export interface PastedCase {
  input: Record<string, Written>;
  output: Written;
  explanation: string;
}

export interface PastedTask {
  /** The function, or the class's constructor. */
  main: Signature;
  /** Only a class has them. */
  methods?: Signature[] | undefined;
  /** The param that is changed in place. */
  result?: string | undefined;
  /** Further keys for the spec, such as `callbacks`. */
  keys?: Record<string, unknown> | undefined;
  /** What its shape requires of the inputs. */
  facts?: Fact[] | undefined;
  /** Sentences that only describe its shape, which the types already enforce. */
  covers?: RegExp | undefined;
  cases: PastedCase[];
  notes: string[];
}

type Maybe = PastedType | undefined;

/** Whether a spec may give this type that key. */
export const takes = (type: Maybe, key: string): boolean => type !== undefined && TYPES[type.type].keys.includes(key);

export const isText = (type: Maybe): boolean => takes(type, "alphabet");

export const isNumber = (type: Maybe): boolean => takes(type, "range");

export const isWhole = (type: Maybe): boolean =>
  isNumber(type) && TYPES[(type as PastedType).type].number?.kind !== "float";

export const hasLength = (type: Maybe): boolean => takes(type, "length");

export const hasNodes = (type: Maybe): boolean => type !== undefined && TYPES[type.type].collection?.unit === "nodes";

/** A collection that expressions see as an array of its items. */
export const isRow = (type: Maybe): boolean =>
  type?.items !== undefined && TYPES[type.type].collection?.join !== undefined;

export const isTree = (type: Maybe): boolean => hasNodes(type) && !isRow(type);

/** The type `depth` subscripts in. A string holds characters. */
export function typeInside(type: Maybe, depth: number): Maybe {
  if (depth === 0 || !type) return type;
  return typeInside(type.items ?? (isText(type) && hasLength(type) ? { type: "char" } : undefined), depth - 1);
}

/** The values `depth` subscripts in, without a tree's gaps. */
export function samplesInside(samples: Written[], depth: number): Written[] {
  if (depth === 0) return samples.filter((sample) => sample !== null);
  return samplesInside(
    samples.flatMap((sample) => (Array.isArray(sample) ? sample : [])),
    depth - 1,
  );
}
