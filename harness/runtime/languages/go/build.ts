import { posix } from "node:path";
import { listWords } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import { callsFor, uncallable } from "../calls.ts";
import type { Build, BuildRequest } from "../language.ts";
import { compileFault, finishBuild } from "../native/build-result.ts";
import { SOURCE_STEM } from "../native/layout.ts";
import { KEEPS_STATE } from "../native/portable-driver.ts";
import { buildSpawner } from "../native/spawner.ts";
import { withParser } from "../parser.ts";
import type { Adapted } from "./adapt.ts";
import { adaptFunction, adaptProgram, withIntegerRanges } from "./adapt.ts";
import { archivesOf, BUILTINS_PACKAGE } from "./packages.ts";
import { compilePackage, link } from "./tools.ts";

const SOURCE = `${SOURCE_STEM}.go`;

/** Columns are left out, since the first line holds our additions. */
function faultOf(log: string, { source }: BuildRequest, { foreign, imports }: Adapted): Fault {
  const errors = log.replaceAll("\r", "").split(/\n(?!\t)/);
  const own = errors.filter((error) => error.startsWith(SOURCE) || error.startsWith(`./${SOURCE}`));
  const said = (own.length > 0 ? own : errors)
    .join("\n")
    .replace(/^\S*kata-glue\.go[:\d]* /gm, "")
    .replace(/(\.go:\d+):\d+/g, "$1");
  const missing = [
    ...foreign.filter((path) => log.includes(`undefined: ${posix.basename(path)}`)),
    ...imports.filter((path) => log.includes(`could not import ${path}`)),
  ];
  const note =
    missing.length > 0 ? `only Go's standard library can be imported, so not ${listWords(missing, "or")}\n` : "";
  return compileFault(note + said.replace(/^runtime\.main_main\S*: /m, ""), source);
}

export async function build(request: BuildRequest): Promise<Build> {
  const calls = callsFor(request);
  const adapted = await withParser("go", (parse) =>
    calls === undefined
      ? adaptProgram(request, parse)
      : adaptFunction(request, parse, typeof calls === "string" ? undefined : calls),
  );
  const [archives, spawner] = await Promise.all([
    archivesOf(request, adapted.imports),
    calls === undefined ? buildSpawner(request) : {},
  ]);
  const direct = new Map([...archives].filter(([path]) => adapted.imports.includes(path)));
  let { text } = adapted;
  let compiled = await compilePackage(request, "main", { [SOURCE]: text }, direct);
  // The compiler stops at ten errors, so it may take some rounds to hear of every such loop.
  for (let round = 0; round < 5 && !compiled.ok && direct.has(BUILTINS_PACKAGE); round++) {
    const mended = await withParser("go", (parse) => withIntegerRanges(text, compiled.log, parse));
    if (mended === text) break;
    text = mended;
    compiled = await compilePackage(request, "main", { [SOURCE]: text }, direct);
  }
  if (!compiled.ok) return { fault: faultOf(compiled.log, request, adapted) };
  if (typeof calls === "string") return uncallable(calls);
  const linked = await link(request, compiled.archive, archives);
  if (!linked.ok) return { fault: faultOf(linked.log, request, adapted) };
  return finishBuild({ ...linked.files, ...spawner, ...(adapted.keepsState && { [KEEPS_STATE]: "" }) });
}
