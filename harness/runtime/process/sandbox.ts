import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { release } from "node:os";
import { sep } from "node:path";
import { isWithin } from "../../problem/model/path.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";

const SCRATCH_BYTES = 64 * MEGABYTE;
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_FILES = ["/etc/ld.so.cache", "/etc/alternatives"];

/** Threads count, and a JVM starts some for every core. */
const MAX_TASKS = 256;

export interface SystemTools {
  prlimit: string;
  /** Only root needs it. */
  setpriv?: string | undefined;
}

export interface Bubblewrap extends SystemTools {
  bwrap: string;
  /** Versions before 0.8 cannot cap a folder's size or forbid nested namespaces. */
  modern: boolean;
}

export interface SandboxView {
  readable: string[];
  writable: string[];
  /** Covered up where they lie inside something readable. */
  hidden: string[];
  cwd: string;
  /** Given when the judge is root, whom no process limit binds. */
  uid?: number | undefined;
}

/** The command prefix that gives up root for `uid`, if there is one, and bounds the process count. */
export function unprivilegedPrefix(
  { prlimit, setpriv }: SystemTools,
  uid: number | undefined,
  dropMore: string[] = [],
): string[] {
  if (uid !== undefined && setpriv) {
    const drop = [setpriv, `--reuid=${uid}`, `--regid=${uid}`, "--clear-groups", "--no-new-privs", "--inh-caps=-all"];
    return [...drop, ...dropMore, prlimit, `--nproc=${MAX_TASKS}`, "--"];
  }
  // Before Linux 5.14 the count covers all of the user's processes, outside the sandbox too.
  const [major = 0, minor = 0] = release().split(".").map(Number);
  return [prlimit, `--nproc=${major * 100 + minor >= 514 ? MAX_TASKS : 16 * MAX_TASKS}`, "--"];
}

/**
 * The command prefix that runs its command in a sandbox. Root builds the sandbox first and gives up its rights inside,
 * because toolchains under /root could not be mounted by anyone else.
 */
export function sandboxPrefix(tools: Bubblewrap, view: SandboxView): string[] {
  const asRoot = view.uid !== undefined;
  const scratch = (path: string): string[] => [
    ...(tools.modern ? ["--size", String(SCRATCH_BYTES)] : []),
    // It belongs to whoever makes the sandbox. Versions before 0.5 have no way to open it to another user.
    ...(asRoot ? ["--perms", "1777"] : []),
    ...["--tmpfs", path],
  ];
  const rights = asRoot
    ? ["--cap-drop", "ALL", ...["SETUID", "SETGID", "SETPCAP"].flatMap((right) => ["--cap-add", `CAP_${right}`])]
    : ["--unshare-user", "--cap-drop", "ALL", ...(tools.modern ? ["--disable-userns"] : [])];
  return [
    tools.bwrap,
    ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--die-with-parent", ...rights],
    ...["--proc", "/proc", "--dev", "/dev", ...scratch("/dev/shm"), "--remount-ro", "/dev", ...scratch("/tmp")],
    ...mounts({ ...view, readable: [...view.readable, tools.prlimit, ...(tools.setpriv ? [tools.setpriv] : [])] }),
    ...["--remount-ro", "/", "--chdir", view.cwd, "--"],
    ...unprivilegedPrefix(tools, view.uid, ["--bounding-set=-all"]),
  ];
}

function mounts({ readable, writable, hidden }: SandboxView): string[] {
  const system = SYSTEM_FOLDERS.filter((folder) => existsSync(folder));
  const links = system.filter((folder) => lstatSync(folder).isSymbolicLink());
  const secret = hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const wanted = [...system, ...SYSTEM_FILES, ...readable].filter(
    (path) => existsSync(path) && !links.some((link) => isWithin(path, link)),
  );
  const argv = links.flatMap((link) => ["--symlink", readlinkSync(link), link]);
  const placed: { path: string; visible: boolean }[] = [];
  const made = new Set<string>(["/tmp"]);
  const bind = (flag: string, path: string): void => {
    // Bubblewrap would make the folders on the way private to root.
    for (let end = path.indexOf(sep, 1); end > 0; end = path.indexOf(sep, end + 1)) {
      const parent = path.slice(0, end);
      if (!made.has(parent)) argv.push("--dir", parent);
      made.add(parent);
    }
    argv.push(flag, path, path);
  };
  // Outer paths first, so that the innermost rule for a path is the one that holds.
  for (const path of [...new Set([...wanted, ...secret])].sort((a, b) => a.length - b.length)) {
    const visible = !secret.includes(path) || system.includes(path);
    if (visible === (placed.findLast((outer) => isWithin(path, outer.path))?.visible ?? false)) continue;
    placed.push({ path, visible });
    if (visible) bind("--ro-bind", path);
    else argv.push(...(lstatSync(path).isDirectory() ? ["--tmpfs"] : ["--ro-bind", "/dev/null"]), path);
  }
  for (const path of writable) bind("--bind", path);
  return [...argv, ...placed.flatMap(({ path, visible }) => (visible ? [] : ["--remount-ro", path]))];
}
