import { UserError } from "../../../../problem/model/diagnostic.ts";
import { isVariableName } from "../../../../problem/model/identifier.ts";
import { Literal, unspelled } from "../../../../problem/model/literal.ts";
import { clip } from "../../../../problem/model/text.ts";
import type { TypeName } from "../../../../problem/model/value-type.ts";
import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import { nodeClassIn } from "./nodes.ts";
import {
  hasNodes,
  isNumber,
  isText,
  isTree,
  type PastedParam,
  type PastedType,
  samplesInside,
  takes,
} from "./pasted-task.ts";
import type { Declaration } from "./stub.ts";
import { isUntyped, typeFromText } from "./type-names.ts";

const isNumeric = (value: Written): boolean => typeof unspelled(value) === "number";
const isDecimal = (value: Written): boolean => /[.e]/i.test(value instanceof Literal ? value.source : String(value));

function numberType(samples: Written[]): TypeName {
  if (samples.some(isDecimal)) return "float";
  const numbers = samples.map((sample) => unspelled(sample) as number);
  if (!numbers.every(Number.isSafeInteger)) return "bigint";
  return numbers.every((number) => (number | 0) === number) ? "int" : "long";
}

function typeOfSamples(samples: Written[]): PastedType {
  if (samples.every(isNumeric)) return { type: "int", isLoose: true };
  if (samples.every(Array.isArray)) return { type: "list" };
  if (samples.every((sample) => typeof sample === "string")) return { type: "string", isLoose: true };
  return { type: samples.every((sample) => typeof sample === "boolean") ? "bool" : "any" };
}

/**
 * The declared type with whatever it leaves open filled in from the examples. `isCharacter` says whether one-letter
 * strings at a depth are characters.
 */
export function completeType(
  declared: PastedType | undefined,
  all: Written[],
  isCharacter: (depth: number) => boolean,
  depth = 0,
): PastedType {
  const samples = all.filter((sample) => sample !== null);
  const type = { ...(declared ?? typeOfSamples(samples)) };
  // Only these write their nodes' values as a plain array.
  if (hasNodes(type) && !takes(type, "sorted")) return type;
  if (takes(type, "items")) {
    const members = samples.flatMap((sample) => (Array.isArray(sample) ? sample : []));
    type.items = completeType(type.items, isTree(type) ? samplesInside(members, 0) : members, isCharacter, depth + 1);
  } else if (samples.length < all.length) type.nullable = true;
  if (isNumber(type) && samples.every(isNumeric) && (type.isLoose || numberType(samples) === "bigint"))
    type.type = numberType(samples);
  const areLetters = samples.length > 0 && samples.every((sample) => typeof sample === "string" && sample.length === 1);
  if (isText(type) && type.isLoose && areLetters && isCharacter(depth)) type.type = "char";
  return type;
}

export function declaredType(
  { language, name }: Declaration,
  text: string | undefined,
  words = "",
): PastedType | undefined {
  if (text === undefined || isUntyped(text)) return undefined;
  const type = typeFromText(language, text, nodeClassIn(words));
  if (type) return type;
  throw new UserError({
    message: `${name} uses the type \`${clip(text, 60)}\`, which a paste cannot describe`,
    help: "make a blank problem with `kata new ID`, and write the types as docs/spec.md shows",
  });
}

/** Python and TypeScript have no type for a character, yet a Java or C++ solution will ask for one. */
export function holdsCharacters(name: string, text: string): (depth: number) => boolean {
  return (depth) =>
    depth > 0
      ? !new RegExp(`\\b${name}(\\[\\w\\]){${depth}}\\.length|\\bstrings ${name}\\b`).test(text)
      : new RegExp(`\\b(character|letter) ${name}\\b|\\b${name} is an? [\\w ]{0,30}(letter|character)\\b(?!s)`).test(
          text,
        );
}

/** A name that an expression could not read gets an underscore. */
export function toParam(names: string[], type: PastedType, samples: Written[]): PastedParam {
  const [first = ""] = names;
  const name = first !== "it" && first !== "__proto__" && isVariableName(first, false) ? first : `${first}_`;
  return { name, aliases: names, type, samples };
}
