import { join } from "node:path";
import { findExecutables, runTool } from "../../process/tools.ts";
import type { Toolchain, ToolchainSearch } from "../language.ts";

/** The first with the 2021 edition. */
const OLDEST_MINOR = 56;

export interface RustToolchain extends Toolchain {
  /** The target that it compiles for, such as `x86_64-pc-windows-msvc`. */
  host: string;
}

async function inspect(candidate: string): Promise<RustToolchain | undefined> {
  // Rust links with the system's C compiler. On Windows it brings a linker, or finds Visual Studio's.
  if (process.platform !== "win32" && findExecutables("cc").length === 0) return undefined;
  // Past rustup's shim, which needs its home folder and costs time at every start.
  const root = (await runTool([candidate, "--print", "sysroot"])).stdout.trim();
  const [executable = candidate] = root ? findExecutables(join(root, "bin", "rustc")) : [];
  const { stdout } = await runTool([executable, "--version", "--verbose"]);
  const [, version, minor] = /^rustc (1\.(\d+)\S*)/.exec(stdout) ?? [];
  if (!root || !(Number(minor) >= OLDEST_MINOR)) return undefined;
  const host = /^host: (\S+)/m.exec(stdout)?.[1] ?? "";
  return { executable, version: `Rust ${version}`, mounts: [executable, join(root, "lib")], host };
}

export const toolchain: ToolchainSearch = {
  setting: "KATA_RUSTC",
  names: ["rustc"],
  install:
    "install Rust 1.56 or later with rustup, and what it links with: a C compiler, or on Windows the build tools that rustup offers",
  inspect,
};
