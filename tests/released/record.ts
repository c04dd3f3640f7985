// Pins a release: npx tsx tests/released/record.ts CHECKOUT_OF_THAT_RELEASE
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { observeSurface } from "./observe.ts";

const surface = await observeSurface(resolve(process.argv[2]));
writeFileSync(new URL("surface.json", import.meta.url), `${JSON.stringify(surface, null, 2)}\n`);
