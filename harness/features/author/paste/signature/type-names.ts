import type { TypeName } from "../../../../problem/model/value-type.ts";
import { TYPES } from "../../../../problem/types/registry.ts";
import type { PastedType } from "./pasted-task.ts";

interface TypeNames {
  /** Each spec type with the language's names for it. */
  plain: Partial<Record<TypeName, string>>;
  /** Names that stand for several spec types; the examples and constraints choose. */
  loose?: string;
  /** Generic types that hold a row of their argument. */
  lists?: string;
  /** Generic types that stand for their argument. */
  wrappers?: string;
  /** What has no bearing on the type. */
  noise: RegExp;
}

const NODES = { "linked-list": "ListNode", "binary-tree": "TreeNode" };

const SCRIPT: TypeNames = {
  plain: { int: "number integer", bigint: "bigint", bool: "boolean", char: "character", string: "string", ...NODES },
  loose: "number string",
  lists: "Array ReadonlyArray",
  noise: /\breadonly\b|\| *(null|undefined)|(null|undefined) *\||[()?]|\.(?=<)/g,
};

const C_FAMILY: TypeNames = {
  plain: {
    int: "int short int32_t size_t",
    long: "long longlong longlongint longint int64_t uint32_t uint64_t unsigned unsignedint unsignedlonglong",
    float: "double float longdouble",
    bool: "bool",
    char: "char",
    string: "string string_view",
    ...NODES,
  },
  lists: "vector",
  noise: /\b(const|struct|static)\b|std::|&|(?<=Node) *\*/g,
};

const TYPE_NAMES_BY_LANGUAGE: Record<string, TypeNames> = {
  typescript: SCRIPT,
  javascript: SCRIPT,
  python: {
    plain: { int: "int", float: "float", bool: "bool", string: "str", ...NODES },
    loose: "int str",
    lists: "List list Sequence",
    wrappers: "Optional",
    noise: /['"]|typing\.|\| *None|None *\|/g,
  },
  java: {
    plain: {
      int: "int Integer short byte",
      long: "long Long",
      bigint: "BigInteger",
      float: "double Double float Float",
      bool: "boolean Boolean bool",
      char: "char Character",
      string: "String string",
      ...NODES,
    },
    lists: "List ArrayList LinkedList",
    noise: /\bfinal\b/g,
  },
  cpp: C_FAMILY,
  go: {
    plain: {
      int: "int int32 int16",
      long: "int64 uint uint32 uint64",
      bigint: "big.Int",
      float: "float64 float32",
      bool: "bool",
      char: "byte rune",
      string: "string",
      ...NODES,
    },
    noise: /\*/g,
  },
  rust: {
    plain: {
      int: "i32 i16 usize",
      long: "i64 u32 u64",
      float: "f64 f32",
      bool: "bool",
      char: "char",
      string: "String str",
      ...NODES,
    },
    lists: "Vec",
    wrappers: "Option Box Rc RefCell",
    noise: /&\s*('\w+)?\s*(mut\b)?/g,
  },
  csharp: {
    plain: {
      int: "int short",
      long: "long uint ulong",
      bigint: "BigInteger",
      float: "double float decimal",
      bool: "bool",
      char: "char",
      string: "string String",
      ...NODES,
    },
    lists: "IList List IEnumerable IReadOnlyList",
    noise: /\?/g,
  },
};

export const STUB_LANGUAGES: string[] = Object.keys(TYPE_NAMES_BY_LANGUAGE);

const has = (names: string | undefined, name: string): boolean => names?.split(" ").includes(name) ?? false;

const INTERVAL: PastedType = {
  type: "list",
  items: { type: "int" },
  record: { class: "Interval", fields: ["start", "end"] },
};

function read(names: TypeNames, text: string, node: PastedType | undefined): PastedType | undefined {
  if (/^_?Node$/.test(text)) return node;
  if (text === "Interval") return INTERVAL;
  const [, generic = "", argument = ""] = /^(\w+)[<[](.+)[>\]]$/.exec(text) ?? [];
  // `int[]`, Go's `[]int` and Rust's `[i32]`.
  const bracketed = /^(?:\[\](.+)|(.+)\[\]|\[(.+)\])$/.exec(text)?.slice(1).find(Boolean);
  const inner = bracketed ?? (has(names.lists, generic) ? argument : undefined);
  if (inner !== undefined) {
    const items = read(names, inner, node);
    return items && { type: "list", items };
  }
  if (has(names.wrappers, generic)) return read(names, argument, node);
  const type = Object.entries(names.plain).find(([, spellings]) => has(spellings, text))?.[0] as TypeName | undefined;
  const items = type && TYPES[type].defaultItems;
  return type && { type, isLoose: has(names.loose, text), items: items ? { type: items as TypeName } : undefined };
}

/** The spec type for a type as the language writes it, if there is one. `node` is what a plain `Node` means. */
export function typeFromText(language: string, text: string, node?: PastedType): PastedType | undefined {
  const names = TYPE_NAMES_BY_LANGUAGE[language];
  return names && read(names, text.replace(names.noise, "").replace(/\s/g, ""), node);
}

export const isVoid = (text: string | undefined): boolean => /^(void|None)\b/.test(text ?? "");

/** It says nothing, so the examples have to. */
export const isUntyped = (text: string): boolean =>
  /^(any|Any|object|Object|auto|unknown|\*|[Ll]ist|Array)$/.test(text);
