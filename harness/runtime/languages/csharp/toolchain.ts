import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findExecutables, runTool } from "../../process/tools.ts";
import type { Toolchain, ToolchainSearch } from "../language.ts";

/** The first with `global using`, and with `PriorityQueue`. */
const OLDEST_MAJOR = 6;

export interface CSharpToolchain extends Toolchain {
  /** `csc.dll`. Running it directly needs no project file and no network. */
  compiler: string;
  /** The folder of the library's reference assemblies, and the version of .NET that they are of. */
  references: string;
  major: number;
}

const majorOf = (version: string): number => Number.parseInt(version, 10);

/** Newest first. */
function versionsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => majorOf(name) >= OLDEST_MAJOR)
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
}

async function inspect(candidate: string): Promise<CSharpToolchain | undefined> {
  const [, version = "", sdks] =
    [...(await runTool([candidate, "--list-sdks"])).stdout.matchAll(/^(\S+) \[(.*)\]/gm)].at(-1) ?? [];
  if (!sdks) return undefined;
  const root = realpathSync(dirname(sdks));
  const [executable] = findExecutables(join(root, "dotnet"));
  const packs = join(root, "packs", "Microsoft.NETCore.App.Ref");
  const pack = versionsIn(packs).find((one) => majorOf(one) === majorOf(version));
  if (!executable || !pack) return undefined;
  // Conda's SDK is PREFIX/lib/dotnet, and loads libraries from PREFIX/lib.
  const isConda = existsSync(join(root, "..", "..", "conda-meta"));
  return {
    executable,
    version: `.NET SDK ${version}`,
    mounts: [isConda ? dirname(root) : root],
    compiler: join(root, "sdk", version, "Roslyn", "bincore", "csc.dll"),
    references: join(packs, pack, "ref", `net${majorOf(pack)}.0`),
    major: majorOf(pack),
  };
}

export const toolchain: ToolchainSearch = {
  setting: "KATA_DOTNET",
  names: ["dotnet", ...(process.env.DOTNET_ROOT ? [join(process.env.DOTNET_ROOT, "dotnet")] : [])],
  install:
    "install the .NET SDK, version 6 or later: brew install dotnet, winget install Microsoft.DotNet.SDK.10, or your distribution's dotnet-sdk",
  inspect,
};

/** No collector threads, no debugger's sockets, no need of ICU, and no huge sparse file, which a limit on files would refuse. */
export const QUIET_RUNTIME = {
  DOTNET_gcServer: "0",
  DOTNET_gcConcurrent: "0",
  DOTNET_EnableDiagnostics: "0",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: "0",
  DOTNET_EnableWriteXorExecute: "0",
  DOTNET_TieredPGO: "0",
};
