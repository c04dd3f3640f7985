import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { listWords } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Command, Files } from "../../process/box.ts";
import { callsFor, uncallable } from "../calls.ts";
import { readDriverSources } from "../driver-sources.ts";
import type { Build, BuildRequest, Compiled } from "../language.ts";
import { compileFault, finishBuild, solutionFiles } from "../native/build-result.ts";
import { EXECUTABLE, SOURCE_STEM, WINDOWS_STACK_BYTES } from "../native/layout.ts";
import { KEEPS_STATE } from "../native/portable-driver.ts";
import { buildSpawner } from "../native/spawner.ts";
import { withParser } from "../parser.ts";
import { prebuildOrThrow } from "../prebuilt.ts";
import { readSyntax } from "../syntax.ts";
import { suppliedFor } from "../task-types.ts";
import { adapt } from "./adapt.ts";
import { mainText } from "./glue.ts";
import { readOutline } from "./outline.ts";
import { heads } from "./stub.ts";
import { suppliedText } from "./supplied.ts";
import type { RustToolchain } from "./toolchain.ts";

const FLAGS = ["--cap-lints=allow", "--color=never"];
/** The first solution on a machine waits for the driver, which compiles fastest this way. */
const DRIVER_FLAGS = ["-Copt-level=s", "-Ccodegen-units=1", "-Cembed-bitcode=no"];
const SOURCE = `${SOURCE_STEM}.rs`;
const GLUE = "kata-glue.rs";
const DRIVER = "libkata.rlib";

/** What may outlast a call, in the solution's memory or beside it. */
const STATE = /(?<!' ?)\bstatic\b|\b(unsafe|thread|thread_local|process|env)\b/;

/** Windows takes the size of the main thread's stack from the executable. */
function linkerFlag({ host }: RustToolchain): string {
  if (host.endsWith("-msvc")) return `/STACK:${WINDOWS_STACK_BYTES}`;
  return host.includes("-windows-") ? `-Wl,-S,--stack,${WINDOWS_STACK_BYTES}` : "-Wl,-S";
}

const command = (argv: string[]): Command => ({ argv, reservedBytes: 1024 * MEGABYTE });

function compileDriver(request: BuildRequest): Promise<Files> {
  const argv = [
    request.toolchain.executable,
    ...FLAGS,
    "--edition=2021",
    "--crate-name=kata",
    "--crate-type=rlib",
    ...DRIVER_FLAGS,
    "lib.rs",
  ];
  return prebuildOrThrow(request, {
    files: readDriverSources("rust/driver", ".rs"),
    command: command(argv),
    keep: (name) => name === DRIVER,
  });
}

async function compileSolution(request: BuildRequest, text: string, more: Files = {}): Promise<Compiled> {
  const toolchain = request.toolchain as RustToolchain;
  const flags = [
    ...FLAGS,
    "-O",
    "--crate-name=solution",
    "--crate-type=bin",
    `-Clink-arg=${linkerFlag(toolchain)}`,
    ...(DRIVER in more ? [`--extern=kata=${DRIVER}`] : []),
  ];
  const inEdition = (edition: number): Promise<Compiled> =>
    request.compile({
      files: { ...solutionFiles(request, ".rs", text), ...more },
      command: command([toolchain.executable, ...flags, `--edition=${edition}`, "-o", EXECUTABLE, SOURCE]),
      keep: (name) => name === EXECUTABLE,
    });
  const compiled = await inEdition(2021);
  // Without Visual Studio's link.exe, rustc may find the unrelated one that comes with Git.
  if (/^error: linker `.*` not found|link: extra operand|LNK1(104|181)/m.test(compiled.log))
    throw new Error(`Rust has nothing to link with: ${compiled.log}`);
  return /only allowed in Rust 2024/.test(compiled.log) ? inEdition(2024) : compiled;
}

/** The solution's own errors come first. Those in the glue mean that its signature cannot be called. */
function faultOf(log: string, { source, task }: BuildRequest, foreign: string[] = []): Fault {
  const said = log
    .replaceAll("\r", "")
    .replace(/^(error: aborting due to|For more information|Some errors have).*\n/gm, "");
  const errors = said.split(/^(?=error)/m);
  const own = errors.filter((error) => !/^.*\n *--> kata-glue/.test(error));
  if (own.length === 0 && task.kind !== "text") {
    const cause = errors[0]
      ?.split("\n")[0]
      ?.replace(/^error\S*: /, "")
      .replace(/\bkata::/g, "");
    return {
      verdict: "compile-error",
      message: `cannot call it as it is declared (${cause}); this would do:\n${heads(task).join("\n")}`,
    };
  }
  const missing = foreign.filter((name) => log.includes(`\`${name}\``));
  const note =
    missing.length > 0 ? `only Rust's standard library can be used, so not ${listWords(missing, "or")}\n` : "";
  return compileFault(note + own.join("").replace(/^ *(:::|-->) kata-glue.*\n( *\d* *\|.*\n)*/gm, ""), source);
}

async function buildProgram(request: BuildRequest): Promise<Build> {
  const [compiled, spawner] = await Promise.all([compileSolution(request, request.source.text), buildSpawner(request)]);
  return compiled.ok ? finishBuild({ ...compiled.files, ...spawner }) : { fault: faultOf(compiled.log, request) };
}

export async function build(request: BuildRequest): Promise<Build> {
  const { task, outline, helperOutlines, helpers } = request;
  const calls = callsFor(request);
  if (calls === undefined) return buildProgram(request);
  const supplied = ["Solution", ...suppliedFor(task, outline.names).map(({ name }) => name)];
  const scope = typeof calls === "string" ? [] : (calls.callees[0]?.scope ?? []);
  const { text, foreign, isWhole } = await withParser("rust", (parse) => adapt(request, parse, scope, supplied));
  const [adapted, keepsState] = await withParser("rust", (parse) => {
    const codes = [text, ...helpers.map((helper) => helper.text)].map((one) => readSyntax(one, parse).code);
    return [readOutline(text, parse), codes.some((code) => STATE.test(code))] as const;
  });
  const main = typeof calls === "string" ? "fn main() {}" : mainText(task, calls, adapted.definitions);
  const glue = [...suppliedText(task, [...helperOutlines, adapted], text), main].join("\n");
  // A `use` comes first, for the doc comment that ends LeetCode's templates to stand on.
  const whole = isWhole ? `${text}\nuse std::any as _; include!("${GLUE}");\n` : text;
  const compiled = await compileSolution(request, whole, { ...(await compileDriver(request)), [GLUE]: glue });
  if (!compiled.ok) return { fault: faultOf(compiled.log, request, foreign) };
  return typeof calls === "string"
    ? uncallable(calls)
    : finishBuild({ ...compiled.files, ...(keepsState && { [KEEPS_STATE]: "" }) });
}
