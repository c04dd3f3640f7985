import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { fixedWidthInteger } from "./shared/integers.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    long: Declared<"long">;
  }
}

/** 64 bits in typed languages, but no wider than JavaScript's numbers are exact. */
export const long: TypeDefinition = {
  name: "long",
  ...fixedWidthInteger([-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]),
  shape: () => ({ name: "long" }),
};
