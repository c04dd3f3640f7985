import { existsSync } from "node:fs";
import { join } from "node:path";
import { LODASH_FILE, QUEUES_FILE } from "../layout.ts";

/** Makes the packages that the build holds global, and importable by their own names. */
export function supplyLibraries(): void {
  const [queues, lodash] = [QUEUES_FILE, LODASH_FILE].map((name) =>
    existsSync(join(__dirname, name)) ? require(join(__dirname, name)) : undefined,
  );
  if (!queues && !lodash) return;
  Object.assign(globalThis, queues, lodash && { _: lodash });
  const packageOf = (id: string): unknown => {
    if (/^@datastructures-js\/(priority-queue|queue|deque)$/.test(id)) return queues;
    const [isLodash, part] = /^lodash(?:\/(\w+))?(?:\.js)?$/.exec(id) ?? [];
    return isLodash && (part ? lodash?.[part] : lodash);
  };
  const modules = require("node:module");
  const load = modules._load;
  modules._load = (id: string, ...rest: unknown[]): unknown => packageOf(id) ?? load.call(modules, id, ...rest);
}
