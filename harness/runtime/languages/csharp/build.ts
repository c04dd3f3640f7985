import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { nameKey } from "../../../problem/model/problem.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import { callsFor, uncallable } from "../calls.ts";
import { readDriverSources } from "../driver-sources.ts";
import type { Entry } from "../entry.ts";
import { flatPlan } from "../flat-plan.ts";
import type { Build, BuildRequest, CompileStep, SourceFile } from "../language.ts";
import { SOURCE_STEM } from "../native/layout.ts";
import type { Outline } from "../outline.ts";
import { withParser } from "../parser.ts";
import type { CalledPlan } from "../plan.ts";
import { planOf } from "../plan.ts";
import { prebuildOrThrow } from "../prebuilt.ts";
import { suppliedFor } from "../task-types.ts";
import { adapt, BARE_CLASS, IMPLIED_NAMESPACES } from "./adapt.ts";
import { callbackClasses, classText } from "./stub.ts";
import type { CSharpToolchain } from "./toolchain.ts";
import { QUIET_RUNTIME } from "./toolchain.ts";

export const DRIVER = "kata-driver.dll";

const SOURCE = `${SOURCE_STEM}.cs`;
const IMPLIED = IMPLIED_NAMESPACES.map((name) => `global using ${name};`);
const DIAGNOSTIC = /^(?:(\S+)\((\d+),\d+\): )?error (CS\d+: .*)/gm;

function csc({ toolchain }: BuildRequest, files: Files, output: string, flags: string[]): CompileStep {
  const { executable, compiler, references } = toolchain as CSharpToolchain;
  const library = readdirSync(references).filter((name) => name.endsWith(".dll"));
  const sources = Object.keys(files).filter((name) => name.endsWith(".cs"));
  const usual = [
    "-nologo",
    "-noconfig",
    "-warn:0",
    "-optimize+",
    "-unsafe",
    "-utf8output",
    "-preferreduilang:en",
    "-codepage:65001",
  ];
  return {
    // In a file, since a command line on Windows is short.
    files: { ...files, "library.rsp": [`-lib:"${references}"`, ...library.map((name) => `-r:${name}`)].join("\n") },
    command: {
      argv: [executable, compiler, ...usual, "@library.rsp", `-out:${output}.dll`, ...flags, ...sources],
      // Compiling the compiler's own hot methods again costs more than it saves.
      env: { ...QUIET_RUNTIME, DOTNET_TC_BackgroundWorkerTimeoutMs: "0", DOTNET_TC_CallCountThreshold: "FFFF" },
      reservedBytes: 1024 * MEGABYTE,
    },
    keep: (name) => name.startsWith(`${output}.`) && !name.endsWith(".cs"),
  };
}

async function compileDriver(request: BuildRequest): Promise<Files> {
  const stem = posix.parse(DRIVER).name;
  const runtimeOptions = {
    framework: { name: "Microsoft.NETCore.App", version: `${(request.toolchain as CSharpToolchain).major}.0.0-0` },
    // A call stub generated for each method would never repay its cost.
    configProperties: { "Switch.System.Reflection.ForceInterpretedInvoke": true },
  };
  const compiled = await prebuildOrThrow(request, csc(request, readDriverSources("csharp/driver", ".cs"), stem, []));
  return { ...compiled, [`${stem}.runtimeconfig.json`]: JSON.stringify({ runtimeOptions }) };
}

/** Quotes the user's own lines, since the ones that the compiler saw hold our changes. */
function faultOf(log: string, sources: Map<string, SourceFile>): Fault {
  const errors = [...log.replaceAll("\r", "").matchAll(DIAGNOSTIC)].map(([, file = "", number, said = ""]) => {
    const source = sources.get(file);
    const message = said.replaceAll(`${BARE_CLASS}.`, "");
    const line = source?.text.split("\n")[Number(number) - 1]?.trim() ?? "";
    return source
      ? {
          line: file === SOURCE ? Number(number) : undefined,
          said: `${source.name}:${number}: ${message}\n    ${line}\n`,
        }
      : { line: undefined, said: `${message}\n` };
  });
  const message = [...new Set(errors.map(({ said }) => said))].join("") || log;
  return { verdict: "compile-error", message: clipLines(message, 20), line: errors.find(({ line }) => line)?.line };
}

/** A neighbour may be another solution that is merely named after a class, as `Stack.cs` is. */
function wantedHelpers({ helpers, helperOutlines, outline }: BuildRequest): [SourceFile, Outline][] {
  const classesIn = ({ definitions }: Outline): string[] =>
    definitions.filter(({ kind, isMember }) => kind === "class" && !isMember).map(({ name }) => name);
  return helpers.flatMap((helper, index) => {
    const own = helperOutlines[index] as Outline;
    const isNamesake = classesIn(own).some((name) => nameKey(name) === nameKey(posix.basename(helper.name, ".cs")));
    return isNamesake && !classesIn(own).some((name) => classesIn(outline).includes(name)) ? [[helper, own]] : [];
  });
}

function ownerPath({ definition, loose }: Entry): string {
  const { kind, name, scope, isMember } = definition;
  return kind === "class" && !loose ? [...scope, name].join(".") : isMember ? scope.join(".") : BARE_CLASS;
}

export async function build(request: BuildRequest): Promise<Build> {
  const { task, source, outline, entry } = request;
  const [plan, calls, helpers] = [planOf(task), callsFor(request), wantedHelpers(request)];
  const outlines = [outline, ...helpers.map(([, own]) => own)];
  const all = outlines.flatMap(({ definitions }) => definitions);
  const sources = new Map([
    [SOURCE, source],
    ...helpers.map(([helper], index) => [`helper-${index}.cs`, helper] as const),
  ]);
  const adapted = await withParser("c-sharp", (parse) =>
    [...sources].map(([name, { text }]) => [name, adapt(request, text, parse, all)]),
  );
  // One that is nested in another class, or in a namespace, hides ours only there.
  const isOwn = (name: string): boolean =>
    all.some(
      (one) =>
        one.kind === "class" &&
        one.name === name &&
        !one.isTemplate &&
        (one.scope.length === 0 || (!one.isMember && !outline.definitions.includes(one))),
    );
  const classes = suppliedFor(
    task,
    outlines.flatMap(({ names }) => names),
  ).filter(({ name }) => !isOwn(name));
  const supplied = [...IMPLIED, ...callbackClasses(plan), ...classes.flatMap(classText)].join("\n");
  const driver = await compileDriver(request);
  const files = { ...Object.fromEntries(adapted), "supplied.cs": supplied, [DRIVER]: driver[DRIVER] };
  // With `-debug+` the compiler keeps each variable, without which an error's line can be that of the statement before.
  const flags = [
    "-debug+",
    "-debug:portable",
    `-r:${DRIVER}`,
    "-define:ONLINE_JUDGE",
    calls === undefined ? "-target:exe" : "-target:library",
  ];
  const compiled = await request.compile(csc(request, files, "solution", flags));
  if (!compiled.ok) return { fault: faultOf(compiled.log, sources) };
  if (typeof calls === "string") return uncallable(calls);
  const manifest = calls && `[${JSON.stringify(ownerPath(entry as Entry))},${flatPlan(plan as CalledPlan, calls)}]`;
  return { files: { ...driver, ...compiled.files, ...(manifest && { "plan.json": manifest }) } };
}
