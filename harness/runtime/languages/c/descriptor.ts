import type { Build, BuildRequest, Language } from "../language.ts";
import { finishBuild, solutionFiles } from "../native/build-result.ts";
import {
  buildObjects,
  COMMON_FLAGS,
  includedFiles,
  inspectCompiler,
  LINK_FLAGS,
  MINGW_ADVICE,
} from "../native/c-compiler.ts";
import { faultOfLog } from "../native/c-errors.ts";
import { launchC } from "../native/c-runtime.ts";
import { EXECUTABLE, SOURCE_STEM } from "../native/layout.ts";
import { cOutliner } from "../native/outline.ts";
import { buildSpawner, toolCommand } from "../native/spawner.ts";
import { withProperMain } from "../native/void-main.ts";
import { withWideLong } from "../native/wide-long.ts";

const STANDARD = "-std=gnu17";

/** Old solutions rely on what newer compilers have made errors. */
const LENIENCY = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"].map(
  (warning) => `-Wno-error=${warning}`,
);

async function buildText(request: BuildRequest, text: string): Promise<Build> {
  const { executable } = request.toolchain;
  const [objects, spawner] = await Promise.all([buildObjects(request, ["crash"]), buildSpawner(request, executable)]);
  const flags = [STANDARD, ...COMMON_FLAGS, ...LENIENCY, ...LINK_FLAGS];
  const compiled = await request.compile({
    files: { ...solutionFiles(request, ".c", withProperMain(text)), ...objects },
    command: toolCommand(request, [executable, ...flags, "-o", EXECUTABLE, "crash.o", `${SOURCE_STEM}.c`, "-lm"]),
    keep: (name) => name === EXECUTABLE,
  });
  return compiled.ok ? finishBuild({ ...compiled.files, ...spawner }) : { fault: faultOfLog(compiled.log, request) };
}

export const c: Language = {
  id: "c",
  title: "C",
  extensions: [".c"],
  timeFactor: 1,
  toolchain: {
    setting: "KATA_CC",
    names: ["gcc", "clang", "cc"],
    install: `install GCC or clang (apt install gcc, or xcode-select --install; ${MINGW_ADVICE})`,
    inspect: (candidate) => inspectCompiler(candidate, [STANDARD, "-x", "c"], "__STDC_VERSION__"),
  },
  selfTest: {
    name: "sum.c",
    text: '#include <stdio.h>\n\nint main(void) {\n  int a, b;\n  scanf("%d %d", &a, &b);\n  printf("%d\\n", a + b);\n}\n',
  },
  outliner: cOutliner,
  helperCandidates: includedFiles,
  build: (request) => withWideLong(request.source.text, (text) => buildText(request, text)),
  launch: launchC,
};
