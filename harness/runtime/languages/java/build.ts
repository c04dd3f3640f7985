import { join, posix } from "node:path";
import { nameKey } from "../../../problem/model/problem.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import { readDriverSources } from "../driver-sources.ts";
import { entryPlanOf } from "../entry-plan.ts";
import type { Build, BuildRequest, Compiled, CompileStep, SourceFile, Toolchain } from "../language.ts";
import { ownCallbacks, withoutDefinitions } from "../own-callbacks.ts";
import { withParser } from "../parser.ts";
import { planOf } from "../plan.ts";
import { prebuildOrThrow, prebuildShared } from "../prebuilt.ts";
import { adapt } from "./adapt.ts";
import { PROBLEM_PACKAGE, problemClasses } from "./stub.ts";
import { javacBeside, QUIET_JVM } from "./toolchain.ts";

const DIAGNOSTIC = /^in[\\/](\d+)[\\/].*?\.java:(\d+): error: (.*)\n.*\n *\^\n((?: {2}.*\n)*)/gm;

const ARCHIVE = "javac.jsa";

/** Compiles `roots` into the folder `output`. It runs no annotation processor, and looks nowhere but in `files`. */
function javacStep(
  toolchain: Toolchain,
  files: Files,
  roots: string[],
  output: string,
  ...more: string[]
): CompileStep {
  const jvm = [
    ...QUIET_JVM,
    "-XX:TieredStopAtLevel=1",
    "-Xmx768m",
    "-Xmn128m",
    "-Xss16m",
    "-Duser.language=en",
    ...more,
  ];
  const paths = ["-proc:none", "-classpath", "supplied", "-sourcepath", "supplied", "-d", output];
  // Joining strings by invokedynamic would cost every case a millisecond of linking.
  const flags = ["-g", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline"];
  return {
    files,
    command: {
      argv: [javacBeside(toolchain.executable), ...jvm.map((flag) => `-J${flag}`), ...paths, ...flags, ...roots],
      reservedBytes: 1024 * MEGABYTE,
    },
    keep: (name) => name.startsWith(`${output}/`) && !name.startsWith("classes/kata_judge/"),
  };
}

function driverStep({ toolchain }: BuildRequest, ...jvm: string[]): CompileStep {
  const sources = readDriverSources("java/driver", ".java");
  return javacStep(toolchain, sources, Object.keys(sources), "driver", ...jvm);
}

/** With javac's own classes loaded from an archive, a compile takes a third less. A JVM ignores one that does not suit it. */
async function javac(request: BuildRequest, files: Files, roots: string[]): Promise<Compiled> {
  const archiving = driverStep(request, `-XX:ArchiveClassesAtExit=${ARCHIVE}`);
  const folder = await prebuildShared(request, { ...archiving, keep: (name) => name === ARCHIVE });
  const jvm = folder ? [`-XX:SharedArchiveFile=${join(folder, ARCHIVE)}`] : [];
  const step = javacStep(request.toolchain, files, roots, "classes", ...jvm);
  return request.compile({ ...step, mounts: folder ? [folder] : [] });
}

/** Quotes the user's own lines, since the ones that javac saw hold our additions. */
function compileFault(log: string, sources: SourceFile[]): Fault {
  const errors = [...log.replaceAll("\r", "").matchAll(DIAGNOSTIC)].map(([, index, number, message, details]) => {
    const { name = "", text = "" } = sources[Number(index)] ?? {};
    const lines = text.split("\n");
    const line = Math.min(Number(number), lines.length);
    const said = `${name}:${line}: ${message}\n    ${lines[line - 1]?.trim()}\n${details}`;
    return { line: index === "0" ? line : undefined, said };
  });
  const message = errors.map(({ said }) => said).join("") || log;
  return { verdict: "compile-error", message: clipLines(message, 20), line: errors[0]?.line };
}

export async function build(request: BuildRequest): Promise<Build> {
  const { task, mode, source } = request;
  const classes = problemClasses(task);
  const callers = (task.kind === "function" && task.callbacks) || [];
  const statics = callers.map(({ className }) => `import static ${PROBLEM_PACKAGE}.${className}.*;`);
  const problemImports = classes.size > 0 ? `import ${PROBLEM_PACKAGE}.*;${statics.join("")}` : "";
  const text = withoutDefinitions(source.text, ownCallbacks(task, request.outline));
  const { main, helpers } = await withParser("java", (parse) => {
    const helpers = request.helpers.map((helper) => ({
      helper,
      ...adapt(helper.text, parse, mode, { problemImports }),
    }));
    const helperClasses = helpers.flatMap(({ classes }) => classes);
    return { helpers, main: adapt(text, parse, mode, { helperClasses, problemImports }) };
  });
  // A neighbour may be another solution that is merely named after a class, as `HashMap.java` is.
  const wanted = helpers.filter(
    ({ helper, classes }) =>
      classes.some((name) => nameKey(name.split(".").at(-1) ?? "") === nameKey(posix.basename(helper.name, ".java"))) &&
      !classes.some((name) => main.classes.includes(name)),
  );
  const units = [main, ...wanted].map(({ fileName, text }, index) => [
    `in/${index}/${index > 0 && fileName === main.fileName ? "kata-helper.java" : fileName}`,
    text,
  ]);
  const files: Files = Object.fromEntries(units);
  const roots = Object.keys(files);
  for (const [name, content] of Object.entries(readDriverSources("java/driver/kata_judge/supplied", ".java")))
    files[`supplied/kata_judge/supplied/${name}`] = content;
  for (const [name, content] of classes) files[`supplied/${PROBLEM_PACKAGE}/${name}.java`] = content;
  const [driver, compiled] = await Promise.all([
    prebuildOrThrow(request, driverStep(request)),
    javac(request, files, roots),
  ]);
  if (!compiled.ok) return { fault: compileFault(compiled.log, [source, ...wanted.map(({ helper }) => helper)]) };
  const manifest = {
    plan: planOf(task),
    mode,
    entry: entryPlanOf(task, request.entry),
    fileName: main.fileName,
    classes: main.classes,
  };
  return { files: { ...driver, ...compiled.files, "manifest.json": JSON.stringify(manifest) } };
}
