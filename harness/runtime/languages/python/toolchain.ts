import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findExecutables, runTool } from "../../process/tools.ts";
import type { ToolchainSearch } from "../language.ts";

const QUESTION = "import sys; print(*sys.version_info[:3], sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";

/** The path and every link on the way to the real file. */
function linkChain(path: string): string[] {
  return lstatSync(path).isSymbolicLink() ? [path, ...linkChain(resolve(dirname(path), readlinkSync(path)))] : [path];
}

export const toolchain: ToolchainSearch = {
  setting: "KATA_PYTHON",
  names: ["python3", "python", "py"],
  install:
    "install Python 3.8 or later: apt install python3, brew install python, or winget install Python.Python.3.13",
  async inspect(candidate) {
    const { ok, stdout } = await runTool([candidate, "-I", "-X", "utf8", "-c", QUESTION]);
    const [major, minor, patch, reported = "", prefix = "", base = ""] = stdout.trim().split(/\r?\n/);
    if (!ok || major !== "3" || Number(minor) < 8 || findExecutables(reported).length === 0) return undefined;
    const version = `Python ${major}.${minor}.${patch}`;
    // There is no sandbox to show anything to, and the Microsoft Store's folders may not be looked into.
    if (process.platform === "win32") return { executable: reported, version, mounts: [] };
    // A virtual environment is found by where its link lies, so there the link must not be followed.
    const executable = prefix === base ? realpathSync(reported) : reported;
    // A prefix can be a home folder or a workspace, so only the parts that Python reads are shown.
    const parts = [prefix, base, realpathSync(base)].flatMap((root) =>
      ["bin", "lib", "lib64", "pyvenv.cfg"].map((part) => join(root, part)),
    );
    const mounts = [...new Set([...parts, ...linkChain(executable)])].filter((path) => existsSync(path));
    return { executable, version, mounts };
  },
};
