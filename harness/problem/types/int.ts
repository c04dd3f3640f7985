import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { fixedWidthInteger } from "./shared/integers.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    int: Declared<"int">;
  }
}

export const INT_LIMITS = [-(2 ** 31), 2 ** 31 - 1] as const;

export const int: TypeDefinition = { name: "int", ...fixedWidthInteger(INT_LIMITS), shape: () => ({ name: "int" }) };

export const PLAIN_INT: Declared<"int"> = { name: "int", definition: int };
