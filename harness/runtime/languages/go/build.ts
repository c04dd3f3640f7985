import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Command, Files } from "../../process/box.ts";
import { remember } from "../../store/remember.ts";
import type { Build, BuildRequest } from "../language.ts";
import { compileFault, finishBuild, solutionFiles } from "../native/build-result.ts";
import { EXECUTABLE, SOURCE_STEM } from "../native/layout.ts";
import { DRIVER_FOLDER, driverSources, prebuiltKey } from "../native/prebuilt.ts";
import { buildSpawner } from "../native/spawner.ts";

/**
 * Since 1.20 Go compiles its own library on first use, which takes longer than a solution may. So the usual packages
 * are compiled once, with no solution in sight, and each solution gets a copy of that build cache to spoil as it likes.
 * They come in rounds, to keep each within the limits of one compile.
 */
const LIBRARY_ROUNDS = [
  ["runtime"],
  ["os", "reflect", "strconv", "strings", "bytes", "sort", "math"],
  ["fmt", "bufio", "runtime/debug", "container/heap", "container/list", "io/ioutil", "log", "math/big", "regexp"],
];

const SEED = "seed";
const STACK_FILE = "kata-stack.go";

/** The files that we put in a box belong to the judge, so Go is given a copy that it can write to. */
const WITH_CACHE = `mkdir -p work cache; [ ! -d ${SEED} ] || cp -R ${SEED}/. cache
GOCACHE="$PWD/cache" GOTMPDIR="$PWD/work" exec "$@"`;

function goBuild({ toolchain }: BuildRequest, ...argv: string[]): Command {
  return {
    argv: ["/bin/sh", "-c", WITH_CACHE, "sh", toolchain.executable, "build", "-p=2", ...argv],
    // No modules, no downloads and no C. Threads are few, since they count against the limit on processes.
    env: { GO111MODULE: "off", GOTOOLCHAIN: "local", GOENV: "off", CGO_ENABLED: "0", GOMAXPROCS: "2" },
    reservedBytes: 1024 * MEGABYTE,
  };
}

function libraryCache(request: BuildRequest): Promise<Files> {
  return remember(prebuiltKey(request, JSON.stringify([LIBRARY_ROUNDS, goBuild(request)])), async () => {
    let seed: Files = {};
    for (const packages of LIBRARY_ROUNDS) {
      const command = goBuild(request, ...packages);
      const { ok, log, files } = await request.compile({
        files: seed,
        command,
        keep: (name) => /^cache\/..\//.test(name),
      });
      if (!ok) throw new Error(`${request.toolchain.executable} could not compile Go's own library: ${log.trim()}`);
      seed = Object.fromEntries(Object.entries(files).map(([name, content]) => [name.replace("cache", SEED), content]));
    }
    return seed;
  });
}

export async function build(request: BuildRequest): Promise<Build> {
  const [seed, spawner] = await Promise.all([libraryCache(request), buildSpawner(request)]);
  // A file kept in a repository often has its folder's name for a package. No line moves.
  const text = request.source.text.replace(/^package[ \t]+\w+/m, "package main");
  const stack = driverSources("go")[`${DRIVER_FOLDER}/stack.go`] ?? "";
  const compiled = await request.compile({
    files: { ...seed, ...solutionFiles(request, ".go", text), [STACK_FILE]: stack },
    command: goBuild(request, "-ldflags=-s -w", "-o", EXECUTABLE, `${SOURCE_STEM}.go`, STACK_FILE),
    keep: (name) => name === EXECUTABLE,
  });
  if (compiled.ok) return finishBuild({ ...compiled.files, ...spawner });
  const log = compiled.log.replace(/^# .*\n/gm, "").replace(/^runtime\.main_main\S*: /m, "");
  return { fault: compileFault(log, request.source) };
}
