import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Mode } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import type { DriverCommand } from "../../process/channel.ts";
import type { LaunchRequest, Originals } from "../language.ts";
import { ES_MODULE_FILE, MAIN_FILE, withoutExtension } from "./layout.ts";

/** The scripts of a build that were compiled from the user's files. Other languages' builds have none. */
function compiledScripts(files: Files): string[] {
  return Object.keys(files).filter((name) => /\.m?js$/.test(name) && `${name}.map` in files);
}

/** The command with Node's inspector open. It waits for a debugger only if the code has a `debugger` statement. */
export function debugCommand(command: DriverCommand, { files }: LaunchRequest): DriverCommand {
  const stops = compiledScripts(files).some((name) => /\bdebugger;$/m.test(String(files[name])));
  return { ...command, argv: command.argv.toSpliced(1, 0, stops ? "--inspect-wait" : "--inspect") };
}

/** The build with source maps inlined that lead to the user's own files, so that an inspector shows those. */
export function withSourceMaps(files: Files, mode: Mode, { folder, source, helpers }: Originals): Files {
  const mapped = { ...files };
  for (const name of compiledScripts(files)) {
    const isMain = name === MAIN_FILE || name === ES_MODULE_FILE;
    const original = isMain ? source : helpers.find((helper) => `${withoutExtension(helper.name)}.js` === name);
    if (!original) continue;
    const map = JSON.parse(String(files[`${name}.map`]));
    // The function driver puts a line of its own above the code.
    const isWrapped = mode === "function";
    const json = JSON.stringify({
      ...map,
      sources: [pathToFileURL(join(folder, original.name)).href],
      sourcesContent: [original.text],
      mappings: `${isWrapped ? ";" : ""}${map.mappings}`,
    });
    mapped[`${name}.map`] = json;
    const inline = `data:application/json;base64,${Buffer.from(json).toString("base64")}`;
    mapped[name] = `${files[name]}\n//# sourceMappingURL=${inline}\n`;
  }
  return mapped;
}
