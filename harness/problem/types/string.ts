import { characterCount } from "../model/value.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { char } from "./char.ts";
import { letterDigits, readText } from "./shared/letters.ts";
import { collectionSampler, longestAllowed } from "./shared/sample-collection.ts";
import { simplestCollections } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    string: Declared<"string">;
  }
}

export const string: TypeDefinition = {
  name: "string",
  keys: ["length", "alphabet", "pattern", "sorted", "distinct"],
  collection: {
    unit: "characters",
    length: (value) => characterCount(value as string),
    members: (value) => [...(value as string)],
    memberType: ({ alphabet }) => ({ name: "char", definition: char, alphabet }),
    join: (members) => members.join(""),
  },
  read: readText,
  conforms: (_type, value) => typeof value === "string",
  sampler: collectionSampler,
  simplest: simplestCollections,
  fitter(type, scope) {
    const longest = longestAllowed(type, scope);
    return (value) => ((value as string).length > longest ? [...(value as string)].slice(0, longest).join("") : value);
  },
  digits: letterDigits,
  shape: () => ({ name: "string" }),
  layout: "text",
};

export const PLAIN_STRING: Declared<"string"> = { name: "string", definition: string };
