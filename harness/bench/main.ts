import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { harnessPath } from "../model/package.ts";
import { scratchFolder } from "./measure.ts";

/** `npm run bench` runs these. `npm run bench -- NAME ARGUMENT...` runs the one in `NAME.bench.ts`. */
const USUAL = ["peers", "latency", "languages", "grading"];

const [named, ...rest] = process.argv.slice(2);
process.env.KATA_CACHE_DIR = scratchFolder();
process.env.KATA_DATA_DIR = scratchFolder();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of named ? [named] : USUAL) {
  const file = harnessPath("bench", `${name}.bench.ts`);
  if (!existsSync(file)) throw new Error(`there is no benchmark named ${name}; see harness/bench/*.bench.ts`);
  console.log(`\n${name}`);
  const benchmark: { run(argv: string[]): Promise<void> } = await import(pathToFileURL(file).href);
  await benchmark.run(rest);
}
