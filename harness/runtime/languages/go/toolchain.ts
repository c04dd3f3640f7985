import { realpathSync } from "node:fs";
import { join } from "node:path";
import { findExecutables, runTool } from "../../process/tools.ts";
import type { Toolchain, ToolchainSearch } from "../language.ts";

/** The first with generics. */
const OLDEST_MINOR = 18;

export interface GoToolchain extends Toolchain {
  minor: number;
  root: string;
  /** The tools that `go build` would run. */
  compiler: string;
  linker: string;
}

/** No modules, no downloads, no C, and this machine whatever the user's settings aim at. */
export function goEnvironment(): NodeJS.ProcessEnv {
  const own = { GO111MODULE: "off", GOTOOLCHAIN: "local", GOENV: "off", CGO_ENABLED: "0" };
  return { ...process.env, ...own, GOFLAGS: "", GOOS: "", GOARCH: "", GOEXPERIMENT: "" };
}

async function inspect(candidate: string): Promise<GoToolchain | undefined> {
  const { stdout } = await runTool([candidate, "env", "GOROOT", "GOVERSION", "GOTOOLDIR"], undefined, goEnvironment());
  const [root = "", name = "", tools = ""] = stdout.split(/\r?\n/);
  const [, version, minor] = /go(1\.(\d+)\S*)/.exec(name) ?? [];
  const [compiler, linker] = ["compile", "link"]
    .flatMap((tool) => findExecutables(join(tools, tool)).slice(0, 1))
    .map((path) => realpathSync(path));
  if (!(Number(minor) >= OLDEST_MINOR) || !compiler || !linker) return undefined;
  const executable = realpathSync(findExecutables(join(root, "bin", "go"))[0] ?? candidate);
  return {
    executable,
    version: `Go ${version}`,
    mounts: [compiler, linker],
    minor: Number(minor),
    root,
    compiler,
    linker,
  };
}

export const toolchain: ToolchainSearch = {
  setting: "KATA_GO",
  names: ["go"],
  install: "install Go 1.18 or later: apt install golang-go, brew install go, or winget install GoLang.Go",
  inspect,
};
