import { extname } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { listWords } from "../../problem/model/text.ts";
import { c } from "./c/descriptor.ts";
import { cpp } from "./cpp/descriptor.ts";
import { csharp } from "./csharp/descriptor.ts";
import { go } from "./go/descriptor.ts";
import { java } from "./java/descriptor.ts";
import { javascript, typescript } from "./javascript/descriptor.ts";
import type { Language } from "./language.ts";
import { python } from "./python/descriptor.ts";
import { rust } from "./rust/descriptor.ts";

export const LANGUAGES: readonly Language[] = [typescript, javascript, python, java, cpp, c, go, rust, csharp];

export function languageOf(file: string): Language | undefined {
  const extension = extname(file).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}

/** By id, title or extension: `python`, `C++`, `ts`. */
export function findLanguage(name: string): Language | undefined {
  const wanted = name.toLowerCase();
  return LANGUAGES.find(
    ({ id, title, extensions }) => id === wanted || title.toLowerCase() === wanted || extensions.includes(`.${wanted}`),
  );
}

export function languageNamed(name: string): Language {
  const found = findLanguage(name);
  if (found) return found;
  const known = LANGUAGES.map(({ id }) => id);
  throw new UserError({ message: `unknown language \`${name}\``, help: `give --lang ${listWords(known, "or")}` });
}
