import { readdirSync, readFileSync } from "node:fs";
import { harnessPath } from "../../problem/model/package.ts";
import type { Files } from "../process/box.ts";

const known = new Map<string, Files>();

/** The files with this extension in and below a folder of `harness/runtime/languages/`, by relative path. */
export function readDriverSources(folder: string, extension: string): Readonly<Files> {
  const files = known.get(folder + extension) ?? readAll(folder, extension);
  known.set(folder + extension, files);
  return files;
}

function readAll(folder: string, extension: string): Files {
  const names = readdirSync(harnessPath("runtime", "languages", folder), { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => name.endsWith(extension))
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(harnessPath("runtime", "languages", folder, name))]),
  );
}
