import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { KATA, scratchFolder } from "./measure.ts";

/**
 * `npm run bench` runs these. `npm run bench -- NAME ARGUMENT...` runs the one in `NAME.bench.ts`. Where KATA_BESIDE names
 * another checkout, each is run again with that one's command.
 */
const USUAL = ["peers", "latency", "watch", "languages", "grading"];

const [named, ...rest] = process.argv.slice(2);
const checkouts = [PACKAGE_ROOT, ...(process.env.KATA_BESIDE ? [resolve(process.env.KATA_BESIDE)] : [])];
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of named ? [named] : USUAL) {
  const file = join(PACKAGE_ROOT, "bench", `${name}.bench.ts`);
  if (!existsSync(file)) throw new Error(`there is no benchmark named ${name}; see bench/*.bench.ts`);
  const benchmark: { run(argv: string[]): Promise<void> } = await import(pathToFileURL(file).href);
  for (const checkout of checkouts) {
    console.log(`\n${name}${checkout === PACKAGE_ROOT ? "" : `, with ${checkout}`}`);
    KATA[1] = join(checkout, "harness", "bin", "kata.js");
    process.env.KATA_CACHE_DIR = scratchFolder();
    process.env.KATA_DATA_DIR = scratchFolder();
    await benchmark.run(rest);
  }
}
