import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "../../process/tools.ts";
import { keep, recall } from "../../store/remember.ts";
import type { BuildRequest } from "../language.ts";
import { prebuiltKey } from "../prebuilt.ts";
import type { GoToolchain } from "./toolchain.ts";
import { goEnvironment } from "./toolchain.ts";

/** A compiled package: where its archive is, and all that it imports, however indirectly. */
interface Package {
  archive: string;
  needs: string[];
}

/** The first use of a newer Go compiles its library, which on a slow machine takes minutes. */
const LIST_MS = 600_000;
const PATH = /^[a-z][a-z\d]*(\/[a-z][a-z\d]*)*$/;

/** A solution's import reaches the `go` command only if this holds. */
export function isStandard({ root }: GoToolchain, path: string): boolean {
  if (!PATH.test(path) || /\b(internal|vendor|cmd|testdata|cgo)\b/.test(path)) return false;
  const folder = join(root, "src", path);
  return (
    !!statSync(folder, { throwIfNoEntry: false })?.isDirectory() &&
    readdirSync(folder).some((name) => name.endsWith(".go"))
  );
}

async function list({ executable }: GoToolchain, paths: string[]): Promise<Record<string, Package>> {
  const format = '{{.ImportPath}}\t{{.Export}}\t{{join .Deps " "}}';
  const { ok, stdout, stderr } = await runTool(
    [executable, "list", "-export", "-deps", "-f", format, ...paths],
    LIST_MS,
    goEnvironment(),
  );
  // Windows may not let Go delete its temporary files, which it tries when all is done.
  if (!ok && !/^go: (unlinkat|remove) [^\n]*\s*$/.test(stderr))
    throw new Error(`${executable} could not compile Go's own library: ${stderr.trim()}`);
  const rows = stdout.split(/\r?\n/).map((line) => line.split("\t"));
  return Object.fromEntries(
    rows
      .filter(([, archive]) => archive)
      .map(([path, archive, needs = ""]) => [path, { archive, needs: needs.split(" ") }]),
  );
}

/**
 * The archives of these standard packages and of what they need, by import path. They come from the user's own Go, which
 * compiles each once and keeps it. That Go never sees a solution: copies of the archives go into the compiler's box.
 */
export async function standardArchives(request: BuildRequest, paths: string[]): Promise<Map<string, Uint8Array>> {
  const key = prebuiltKey(request, "go packages");
  const wanted = paths.filter((path) => path !== "unsafe");
  const closure = (packages: Record<string, Package>): string[] =>
    [...new Set(wanted.flatMap((path) => [path, ...(packages[path]?.needs ?? [])]))].filter(
      (path) => path && path !== "unsafe",
    );
  let known = recall<Record<string, Package>>(key) ?? {};
  // Go deletes what it has not used for some days.
  if (!closure(known).every((path) => existsSync(known[path]?.archive ?? ""))) {
    known = { ...known, ...(await list(request.toolchain as GoToolchain, wanted)) };
    keep(key, known);
  }
  return new Map(
    closure(known).flatMap((path) => (known[path] ? [[path, readFileSync(known[path].archive)] as const] : [])),
  );
}
