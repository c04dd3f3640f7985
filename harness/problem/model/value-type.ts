import type { Constraints, Scope, Test } from "./constraint.ts";
import type { Random } from "./hooks.ts";
import type { NodePicture, NodeTable, Numbering } from "./node-table.ts";
import type { PictureKind } from "./picture.ts";
import type { ShapeForm } from "./shape.ts";
import type { Style } from "./style.ts";
import type { Input, Value } from "./value.ts";

/** Each file in problem/types/ adds its member here, by name, which makes `ValueType` a discriminated union. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface TypesByName {}

export type TypeName = keyof TypesByName;

export type ValueType = TypesByName[TypeName];

/** A type as a spec declares it. */
export interface Declared<Name extends string> extends Constraints {
  name: Name;
  definition: TypeDefinition;
  /** For a collection whose members have a type of their own. */
  items?: ValueType | undefined;
  /** For a record or a tuple. */
  fields?: Field[] | undefined;
  /** For a result: it shares no node with the arguments. */
  copy?: boolean | undefined;
  /** How it is drawn, where the spec says. */
  picture?: PictureKind | undefined;
}

export interface Field {
  /** In a tuple, its position. */
  name: string;
  type: ValueType;
}

/** What a type is given to read the keys that only it has. */
export interface Declaring {
  /** The spec's keys, as far as the schema has checked them. */
  options: Record<string, unknown>;
  /** The names that lead to it in the spec, such as `["intervals", "items"]`. */
  names: string[];
  /** Compiles the type under these keys. Its expressions may also read `siblings`. */
  compile(keys: (string | number)[], siblings?: string[]): ValueType;
  refuse(key: string, message: string, help: string): never;
}

/** Gives the type of the param that the spec names under `key`, or refuses the spec. */
export type LookUp = (name: string, key: string, fits: (type: ValueType) => boolean, wanted: string) => ValueType;

/** All that kata knows about one type. Code outside problem/types/ asks this, and never looks at a type's name. */
export interface TypeDefinition<T extends ValueType = ValueType> {
  name: TypeName;
  /** The keys of the spec that apply, besides those that apply to every type. */
  keys: string[];
  /** The type of `items` where the spec leaves it out. */
  defaultItems?: TypeName;
  /** Reads the keys that only this type has. */
  declare?(declaring: Declaring): Partial<T>;
  /** The params that it refers to, which are made before it unless they are `hidden`. */
  references?(type: T): { before: string[]; hidden: string[] };
  /** Checks those params, once all are known. */
  resolve?(type: T, lookUp: LookUp): void;
  /** Why the declaration makes no sense, if it does not. */
  objection?(type: T): { key: string; message: string; help: string } | undefined;

  /** From parsed YAML or JSON, or a hook's value. Throws `Misread`. Constraints are not checked. */
  read(type: T, raw: unknown): Value;
  /** For a value with several spellings: the one in which results are compared. */
  asResult?(type: T, value: Value): Value;
  /** A result in words, where the value alone says little. */
  words?(type: T, value: Value): string;
  /** Left out, its name and the type of its items. */
  describe?(type: T): string;
  /** Whether a result, which may be anything, is of this type. */
  conforms(type: T, value: Value): boolean;
  /** What must hold besides the constraints that the spec states. */
  test?(type: T, scope: Scope): Test | undefined;

  /** `room` is how many elements one value may have; `cap` is a group's bound on it. */
  sampler(type: T, draw: Draw, scope: Scope, room: number, cap: number): Sampler;
  /** The simplest values, as many as the walk's level allows and `extra` more. */
  simplest(type: T, walk: Walk, scope: Scope, extra: number): Iterable<Value>;

  /** Forces a value into the type's bounds, after an edit to it or to the params that they read. */
  fitter?(type: T, scope: Scope): (value: Value) => Value;
  /** The value as integers that shrinking can lower. */
  digits?(type: T, value: Value): Digits | undefined;
  /** Simpler values that lowering digits would not reach. */
  simpler?(type: T, value: Value): Value[];
  /** Shrinks a structure that is no plain sequence. */
  prune?(type: T, edit: Edit): Promise<void>;

  /** What it adds to a case's size. Left out, its count of elements. */
  size?(type: T, value: Value): number;
  /** The typed values directly inside it. */
  parts?(type: T, value: Value): Iterable<Part>;
  number?: NumberTraits;
  collection?: CollectionTraits<T>;
  /** For a structure of nodes. */
  nodes?: {
    /** Its nodes, linked by their row numbers. `input` is for links that other params decide. */
    table(type: T, value: Value, input: Input): NodeTable;
    layout: NodePicture["layout"];
  };
  /** Which nodes of a param's picture it points at, and what to write there; `name` is its own. */
  marks?(type: T, value: Value, input: Input, name: string): Mark[];
  /** The spec says nothing of what is inside, so only families and stored cases supply it. */
  isUnstructured?: boolean;

  shape(type: T): ShapeForm;
  /** Left out where a value goes to drivers as it is. */
  wire?: {
    write(type: T, value: Value, numbering: Numbering): Value;
    /** It may be given what a solution answered, so it takes anything and never throws. */
    read(type: T, wired: Value, numbering: Numbering): Value;
  };
  /** How it is written for programs. docs/stdin.md describes the layouts. */
  layout: "token" | "letter" | "text" | "items" | "levels" | "json";
  /** Left out, a token is the value. One that does not fit stays as it is, for `read` to refuse. */
  fromToken?(token: string): Value;
}

export interface Mark {
  param: string;
  row: number;
  note: string;
}

export interface NumberTraits {
  kind: "integer" | "float" | "bigint";
  /** For an integer of a fixed width. */
  limits?: readonly [number, number];
}

export interface CollectionTraits<T> {
  /** What `length` counts. */
  unit: "items" | "characters" | "nodes";
  length(value: Value): number;
  /** In the order that `sorted` means. */
  members(value: Value): Value[];
  memberType(type: T): ValueType;
  /** For a plain sequence, which shrinking may cut and reorder: the inverse of `members`. */
  join?(members: Value[]): Value;
  /** For any other: a random arrangement of the members, and every arrangement of so many. */
  arrange?(members: Value[], draw: Draw): Value;
  arrangements?(count: number, walk: Walk): (members: Value[]) => Value[];
  /** The value with these members, in which one has become `added` more in a row, and its shape otherwise as it was. */
  deepen?(value: Value, at: number, added: number, members: Value[], random: Random): Value;
  /** What `sorted` is called, where that is not plain order. */
  sortedName?: string;
}

export interface Part {
  /** Its index or key in the value that holds it. */
  step: number | string;
  type: ValueType;
  value: Value;
}

export interface Digits {
  amounts: bigint[];
  /** The simplest amount that the fixed bounds allow. */
  floor: bigint;
  /** They are places in an alphabet, which have nothing to do with the input's numbers. */
  areLetters: boolean;
  /** The value with some amounts changed, by position. Undefined if one is out of reach. */
  with(changes: [position: number, amount: bigint][]): Value | undefined;
}

/** One value of the smallest failing input so far. */
export interface Edit {
  value(): Value;
  /** Says whether the input with this value in its place was taken. */
  propose(value: Value): Promise<boolean>;
}

/** Makes one value. A collection can be told its length. */
export type Sampler = (length?: number) => Value;

/** What the samplers of one random input share. */
export interface Draw {
  random: Random;
  style: Style;
  sizes: SizeParams;
  sampler(type: ValueType, scope: Scope, room: number, cap?: number): Sampler;
  /** The options that this input keeps to. */
  narrowed<T extends Value>(options: T[]): T[];
  /** Counts work done, and says whether any is left. */
  spend(amount: number): boolean;
  /** The same, without the style's preferences for values. */
  loosened(): Draw;
}

/** What makes a case of the problem large. */
export interface SizeParams {
  /** Integer params that set how much work a case is, such as a board's side. They follow a style's scale. */
  sizes: Set<ValueType>;
  /** Those of them that set a length. */
  lengths: Set<ValueType>;
  /** The scale of a full-size case. */
  maxScale: number;
  hasCollections: boolean;
}

/**
 * A walk through the smallest inputs. At level L, a collection is at most L longer than it must be, and a scalar is one
 * of its L + 1 simplest values.
 */
export interface Walk {
  level: number;
  /** The walk is abandoned when this runs out. */
  steps: number;
  /** Whether the level held anything back. */
  partial: boolean;
  values(type: ValueType, scope: Scope, extra?: number): Iterable<Value>;
}
