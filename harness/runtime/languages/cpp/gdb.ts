import { join } from "node:path";
import { harnessPath } from "../../../problem/model/package.ts";
import { findExecutables } from "../../process/tools.ts";
import type { Debugger } from "../language.ts";
import { qualifiedName } from "../outline.ts";

export const gdb: Debugger = {
  name: "gdb",
  install: "install it with apt install gdb, or on a Mac brew install gdb",
  needsOwnBuild: true,
  find: () => findExecutables("gdb")[0],
  start({ executable, command, folder, originals, stops, leftFile }) {
    const places = stops.length > 0 ? [...new Set(stops.map(qualifiedName))] : ["main"];
    const helpers = Object.fromEntries(originals.helpers.map(({ name, text }) => [`source/${name}`, text]));
    const flags = [
      ...["-q", "-d", join(folder, "source"), "-x", harnessPath("runtime", "process", "debuggers", "session.gdb")],
      ...places.flatMap((place) => ["-ex", `break ${place}`]),
      ...["-ex", "run <&4 >&5"],
    ];
    const session = harnessPath("runtime", "process", "debuggers", "gdb.sh");
    return {
      files: { ...helpers, [`source/${originals.source.name}`]: originals.source.text },
      command: {
        ...command,
        argv: ["/bin/sh", session, leftFile, executable, ...flags, "--args", ...command.argv],
        endsItself: true,
      },
    };
  },
};
