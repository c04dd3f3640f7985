import { unspelled } from "../model/literal.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { mismatch } from "./shared/read.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    bool: Declared<"bool">;
  }
}

const TOKENS = new Map(Object.entries({ true: true, false: false, "1": true, "0": false }));

export const bool: TypeDefinition = {
  name: "bool",
  keys: [],
  read(type, raw) {
    const value = unspelled(raw);
    if (typeof value === "boolean") return value;
    throw mismatch(type, raw, "write true or false");
  },
  conforms: (_type, value) => typeof value === "boolean",
  sampler:
    (_type, { random, style }) =>
    () =>
      style.values !== "low" && (style.values === "high" || random.bool()),
  simplest: () => [false, true],
  digits: (_type, value) => ({
    amounts: [BigInt(value as boolean)],
    floor: 0n,
    areLetters: false,
    with: (changes) => (changes.at(-1)?.[1] ?? 0n) > 0n,
  }),
  shape: () => ({ name: "bool" }),
  layout: "token",
  fromToken: (token) => TOKENS.get(token.toLowerCase()) ?? token,
};
