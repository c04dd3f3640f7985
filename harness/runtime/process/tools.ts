import { execFile } from "node:child_process";
import { accessSync, constants, lstatSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";

/** Every executable of that name on PATH, in order. A name with a folder in it is taken as a path. */
export function findExecutables(name: string): string[] {
  const suffixes = process.platform === "win32" ? [".exe", ""] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const paths = /[\\/]/.test(name) ? [resolve(name)] : folders.map((folder) => join(folder, name));
  return [...new Set(paths.flatMap((path) => suffixes.map((suffix) => path + suffix)))].filter(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch (error) {
    return isStoreAlias(path, error);
  }
}

/** A program from the Microsoft Store is on PATH as a kind of link that can be run, but not followed. */
function isStoreAlias(path: string, error: unknown): boolean {
  const isRefused = /^(EACCES|EPERM|UNKNOWN)$/.test((error as NodeJS.ErrnoException).code ?? "");
  try {
    return isRefused && path.endsWith(".exe") && !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Past any links. A Store alias is as far as can be gone. */
export function realExecutable(path: string): string {
  try {
    statSync(path);
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** Whether a user with no groups could open the path, going by the permission bits along it and behind its links. */
export function openToEveryone(path: string): boolean {
  const isOpen = (current: string): boolean => {
    const stats = statSync(current);
    const permits = (stats.mode & (stats.isDirectory() ? constants.S_IXOTH : constants.S_IROTH)) !== 0;
    return permits && (current === dirname(current) || isOpen(dirname(current)));
  };
  try {
    return isOpen(resolve(path)) && isOpen(realpathSync(path));
  } catch {
    return false;
  }
}

export interface ToolOutput {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** Runs one of the user's own tools, uncontained and in their environment. Never for anything a solution wrote. */
export function runTool([command = "", ...argv]: string[], timeoutMs = 60_000, env = process.env): Promise<ToolOutput> {
  return new Promise((done) => {
    const child = execFile(command, argv, { timeout: timeoutMs, killSignal: "SIGKILL", env }, (error, stdout, stderr) =>
      done({ ok: !error, stdout, stderr: stderr || (error?.message ?? "") }),
    );
    child.stdin?.end();
  });
}
