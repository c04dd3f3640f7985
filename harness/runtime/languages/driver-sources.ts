import { readdirSync, readFileSync } from "node:fs";
import { harnessPath } from "../../problem/model/package.ts";
import type { Files } from "../process/box.ts";

/** The files with this extension in and below a folder of `harness/runtime/languages/`, by relative path. */
export function readDriverSources(folder: string, extension: string): Files {
  const names = readdirSync(harnessPath("runtime", "languages", folder), { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => name.endsWith(extension))
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(harnessPath("runtime", "languages", folder, name))]),
  );
}
