import { basename, dirname, join, posix } from "node:path";
import { harnessPath } from "../../../problem/model/package.ts";
import { findExecutables } from "../../process/tools.ts";
import type { Debugger } from "../language.ts";
import type { Definition } from "../outline.ts";
import { qualifiedName } from "../outline.ts";

/** The first line of a body that holds code: past the brace, comments and blank lines. */
function firstLineOf({ open }: Definition, text: string): number {
  const skipped = /^\{(\s|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(text.slice(open))?.[0] ?? "";
  return text.slice(0, open + skipped.length).split("\n").length;
}

export const jdb: Debugger = {
  name: "jdb",
  install: "install a whole JDK, which has it: apt install default-jdk, or brew install openjdk",
  find: ({ executable }) => findExecutables(join(dirname(executable), basename(executable).replace(/^java/, "jdb")))[0],
  start({ executable, command, files, folder, originals: { source }, stops, outline, leftFile }) {
    const { fileName, classes } = JSON.parse(String(files["manifest.json"])) as { fileName: string; classes: string[] };
    // Methods that the file has in no class are in the one that the build put round them.
    const classOf = ({ scope: [outer, ...inner] }: Definition): string =>
      [classes.find((name) => name.split(".").at(-1) === outer) ?? classes[0], ...inner].join("$");
    const stopAt = (stop: Definition): string => {
      const namesakes = outline.definitions.filter((other) => qualifiedName(other) === qualifiedName(stop));
      // jdb refuses the bare name of a method that is overloaded.
      if (namesakes.length > 1) return `stop at ${classOf(stop)}:${firstLineOf(stop, source.text)}`;
      return `stop in ${classOf(stop)}.${stop.kind === "constructor" ? "<init>" : stop.name}`;
    };
    const commands = (stops.length > 0 ? stops : outline.definitions.filter(({ name }) => name === "main")).map(stopAt);
    const packagePath = classes[0]?.split(".").slice(0, -1) ?? [];
    const session = {
      // Its messages are read, so they have to be in English.
      jdb: [executable, "-J-Duser.language=en", "-sourcepath", join(folder, "source")],
      java: command.argv,
      commands: ["exclude java.*,javax.*,jdk.*,sun.*,com.sun.*,kata_judge.*", ...commands],
      leftFile,
    };
    return {
      files: { [posix.join("source", ...packagePath, fileName)]: source.text },
      command: {
        ...command,
        argv: [process.execPath, harnessPath("runtime", "process", "debuggers", "jdb.js"), JSON.stringify(session)],
        env: { ...command.env, KATA_JDB: "1" },
        endsItself: true,
      },
    };
  },
};
