// Runs before `npm start` and `npm test`, so that both work on a fresh clone. It can import no package.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);

/** @param {string} path @returns {number} */
function modified(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const current = modified("node_modules/.package-lock.json") + 5000 >= modified("package-lock.json");
if (!current || !modified("node_modules/vitest")) {
  const npm = process.env.npm_execpath;
  const [command, ...prefix] = npm ? [process.execPath, npm] : ["npm"];
  const install = spawnSync(command, [...prefix, "ci", "--include=dev"], {
    cwd: fileURLToPath(root),
    stdio: ["ignore", 2, 2],
  });
  process.exitCode = install.status ?? 1;
}
