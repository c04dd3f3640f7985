import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { runTool } from "../../process/tools.ts";
import type { ToolchainSearch } from "../language.ts";

/** One collector thread, no files in /tmp, and nothing of the JVM's own on standard output. */
export const QUIET_JVM = [
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xlog:disable",
  "-XX:-PrintWarnings",
  "-XX:+DisplayVMOutputToStderr",
];

export function javacBeside(java: string): string {
  return join(dirname(java), basename(java).replace(/^java/, "javac"));
}

/** Linux distributions keep a JDK's settings elsewhere, such as under /etc, and link to them. */
function linkedSettings(home: string): string[] {
  const paths = ["conf", "lib"].flatMap((part) => {
    const folder = join(home, part);
    const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
    return [folder, ...names.map((name) => join(folder, name))];
  });
  const outside = paths.filter(existsSync).map((path) => realpathSync(path));
  return outside
    .filter((path) => !path.startsWith(home + sep))
    .map((path) => /^\/etc\/java[^/]*/.exec(path)?.[0] ?? path);
}

/** Homebrew does not put its `openjdk` on PATH. */
const HOMEBREW_HOMES = process.platform === "darwin" ? ["/opt/homebrew/opt/openjdk", "/usr/local/opt/openjdk"] : [];
const HOMES = [...(process.env.JAVA_HOME ? [process.env.JAVA_HOME] : []), ...HOMEBREW_HOMES];

export const toolchain: ToolchainSearch = {
  setting: "KATA_JAVA",
  names: ["java", ...HOMES.map((home) => join(home, "bin", "java"))],
  install:
    "install a JDK, version 17 or later: apt install default-jdk, brew install --cask temurin, or winget install EclipseAdoptium.Temurin.21.JDK",
  async inspect(candidate) {
    const { ok, stderr } = await runTool([candidate, "-XshowSettings:properties", "-version"]);
    const property = (name: string): string => new RegExp(`^ +java\\.${name} = (.*)`, "m").exec(stderr)?.[1] ?? "";
    if (!ok || !(Number.parseInt(property("version"), 10) >= 17) || !existsSync(property("home"))) return undefined;
    const home = realpathSync(property("home"));
    const executable = join(home, "bin", process.platform === "win32" ? "java.exe" : "java");
    if (!existsSync(javacBeside(executable))) return undefined;
    // Conda's JDK is PREFIX/lib/jvm, and loads libraries from PREFIX/lib.
    const root = basename(home) === "jvm" ? dirname(home) : home;
    return {
      executable,
      version: `Java ${property("version")}`,
      mounts: [...new Set([root, ...linkedSettings(home)])],
    };
  },
};
