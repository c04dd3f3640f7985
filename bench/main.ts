import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { scratchFolder } from "./measure.ts";

/** `npm run bench` runs these. `npm run bench -- NAME ARGUMENT...` runs the one in `NAME.bench.ts`. */
const USUAL = ["peers", "latency", "languages", "grading"];

const [named, ...rest] = process.argv.slice(2);
process.env.KATA_CACHE_DIR = scratchFolder();
process.env.KATA_DATA_DIR = scratchFolder();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of named ? [named] : USUAL) {
  const file = join(PACKAGE_ROOT, "bench", `${name}.bench.ts`);
  if (!existsSync(file)) throw new Error(`there is no benchmark named ${name}; see bench/*.bench.ts`);
  console.log(`\n${name}`);
  const benchmark: { run(argv: string[]): Promise<void> } = await import(pathToFileURL(file).href);
  await benchmark.run(rest);
}
