import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const STORED = fileURLToPath(new URL("stored", import.meta.url));

/** Each is run with `--reporter json`, in a copy of `stored/`. */
const REPORTS = [
  "run largest-value reference.ts",
  "run largest-value class/bo/largest.ts",
  "run largest-value reference.ts --input {values:\t[1,2]}",
  "run every-type left-only.js",
  "run every-type reference.js --cases cases/every-type",
  "run tally class/ada/tally.js --case example-1",
  "stress largest-value starts-at-zero.ts --seed pinned",
  "compare largest-value reference.ts starts-at-zero.ts --for 1s",
  "verify largest-value tally",
  "grade week1.yaml class --each --isolation process --fail-under 50",
];

const MISUSES = ["run no-such-problem", "run tally absent.js", "run --no-such-flag", "grade absent.yaml class"];

/** Keys whose values no machine, clock or search may change. */
const STEADY = /\.(format|problem|solution|language|verdict|ok|score|maxScore|id|status|seed|mode)$/;

/** What these hold depends on how busy the machine is. */
const BY_THE_CLOCK = /\.(warnings|growth|medianMs|ratio|ratioInterval|standing)$|solutions\[\]\.(size|memoryBytes)$/;

/** `results[].verdict: "accepted"` for a steady key, and `results[].cases[].cpuMs: number` for any other. */
function factsIn(value, path = "") {
  if (BY_THE_CLOCK.test(path)) return [`${path}: present`];
  if (Array.isArray(value)) return value.flatMap((item) => factsIn(item, `${path}[]`));
  if (value === null) return [`${path}: present`];
  if (/\.(input|expected|actual)$/.test(path)) return [`${path}: present`];
  if (typeof value === "object") return Object.entries(value).flatMap(([key, item]) => factsIn(item, `${path}.${key}`));
  return [`${path}: present`, `${path}: ${STEADY.test(path) ? JSON.stringify(value) : typeof value}`];
}

/** What a program can rely on in the package at `root`, as lists of facts. A later release may only add to them. */
export async function observeSurface(root) {
  const cwd = mkdtempSync(join(tmpdir(), "kata-released-"));
  cpSync(STORED, cwd, { recursive: true });
  const kata = (line) =>
    spawnSync(process.execPath, [join(root, "harness/bin/kata.js"), ...line.split(" ")], {
      cwd,
      env: { ...process.env, KATA_DATA_DIR: join(cwd, "data"), FORCE_COLOR: "0" },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  const json = (line) => JSON.parse(kata(`${line} --reporter json`).stdout);
  const surface = {};
  try {
    // First, since the runs below add to the history.
    const progress = json("progress");
    surface.history = progress.problems.map(({ id, attempts, hints }) => `${id}: ${attempts} attempts, ${hints} hints`);
    surface.progress = factsIn(progress).filter((fact) => !/status: "/.test(fact));
    surface.list = factsIn(json("list")).filter((fact) => !/status: "/.test(fact));

    const commands = [...kata("--help").stdout.matchAll(/^ {2}(?!help|kata)(\w+) /gm)].map(([, name]) => name);
    surface.flags = commands.flatMap((name) =>
      [...kata(`${name} --help`).stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => `${name} ${flag}`),
    );
    for (const line of REPORTS) {
      const { status, stdout } = kata(`${line} --reporter json`);
      surface[line] = [`exit status ${status}`, ...factsIn(JSON.parse(stdout))];
    }
    surface.gradebook = readFileSync(join(cwd, "week1-results/gradebook.csv"), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((row) => row.split(",").slice(0, 6).join());
    surface.misuses = MISUSES.map((line) => `${line}: exit status ${kata(line).status}`);
    surface.suites = ["largest-value", "every-type", "tally", "chess-queen"].map((id) => {
      const { cases } = json(`cases ${id}`);
      return `${id}: ${cases.length} cases, ${createHash("sha256").update(JSON.stringify(cases)).digest("hex")}`;
    });

    const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    const library = await import(pathToFileURL(join(root, manifest.exports["."].default)).href);
    surface.exports = [...Object.keys(manifest.exports), ...Object.keys(library), `bin ${manifest.bin.kata}`];
    const schema = JSON.parse(readFileSync(join(root, "harness/spec/spec.schema.json"), "utf8"));
    surface.schema = Object.keys(schema.properties);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return Object.fromEntries(Object.entries(surface).map(([name, facts]) => [name, [...new Set(facts)]]));
}
