import fs from "node:fs";
import nodeModule, { createRequire, isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import type { ReadLog } from "../../problem/model/read-log.ts";

/** Hooks cannot wait, so these are all the ways in which `fs` can tell them something. */
const READERS = [
  "readFileSync",
  "readdirSync",
  "opendirSync",
  "openSync",
  "existsSync",
  "accessSync",
  "statSync",
  "lstatSync",
] as const;

function notingFs(log: ReadLog): object {
  const noting = READERS.map((name) => [
    name,
    (path: unknown, ...rest: unknown[]): unknown => {
      if (typeof path !== "number") log.note(path instanceof URL ? fileURLToPath(path) : String(path));
      return Reflect.apply(fs[name], fs, [path, ...rest]);
    },
  ]);
  return { ...fs, ...Object.fromEntries(noting) };
}

/** The `require` that a hooks file runs with. It notes every file that is read through it, or through its `fs`. */
export function requireForHooks(from: string | URL, log: ReadLog): (id: string) => unknown {
  const plain = createRequire(from);
  const require = (id: string): unknown => {
    const name = id.replace(/^node:/, "");
    if (name === "fs") return notingFs(log);
    if (name === "module") return { ...nodeModule, createRequire: (other: string) => requireForHooks(other, log) };
    if (isBuiltin(id)) return plain(id);
    const file = plain.resolve(id);
    // Node would go on giving a long-running judge the file as it first was.
    if (!log.list().some(([path]) => path === file)) delete plain.cache[file];
    log.note(file);
    return plain(id);
  };
  return Object.assign(require, { resolve: plain.resolve });
}
