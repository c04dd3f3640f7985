import { extname } from "node:path";
import { c } from "./c/descriptor.ts";
import { cpp } from "./cpp/descriptor.ts";
import { go } from "./go/descriptor.ts";
import { java } from "./java/descriptor.ts";
import { javascript, typescript } from "./javascript/descriptor.ts";
import type { Language } from "./language.ts";
import { python } from "./python/descriptor.ts";
import { rust } from "./rust/descriptor.ts";

export const LANGUAGES: readonly Language[] = [typescript, javascript, python, java, cpp, c, go, rust];

export function languageOf(file: string): Language | undefined {
  const extension = extname(file).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}
