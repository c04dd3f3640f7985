import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "./cache.js";

/**
 * Each changes whenever the code that it covers does, so that nothing cached by one build is used by another.
 * @typedef {object} Fingerprints
 * @property {string} engine the engine and the layers below it, which make suites and builds
 * @property {string} features those and the features
 * @property {string} whole all of the harness
 */

const ENGINE_FOLDERS = ["engine", "runtime", "problem"];

/** @type {Fingerprints | undefined} */
let known;

/** @param {string} packageRoot @returns {Fingerprints} */
export function harnessFingerprints(packageRoot) {
  if (known) return known;
  const harness = join(packageRoot, "harness");
  const files = sourceFiles(harness);
  /** @param {string[]} folders @returns {string} */
  const stampsIn = (folders) =>
    files
      .filter(({ file }) => folders.some((folder) => file.startsWith(`${harness}/${folder}`)))
      .map(({ stamp }) => stamp)
      .join("\n");
  const engine = digest(stampOf(join(packageRoot, "package.json")), stampsIn(ENGINE_FOLDERS));
  known = { engine, features: digest(engine, stampsIn(["features"])), whole: digest(engine, stampsIn([""])) };
  return known;
}

/** Lets the compiled harness reuse the fingerprints that found it. @param {Fingerprints} fingerprints @returns {void} */
export function adoptFingerprints(fingerprints) {
  known = fingerprints;
}

/** @param {string} file @returns {string} */
function stampOf(file) {
  const { size, mtimeMs, ctimeMs } = statSync(file);
  return `${file} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** @param {string} folder @returns {{ file: string, stamp: string }[]} */
function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^__pycache__$|^\.|\.test\.tsx?$/.test(entry.name)) return [];
    const file = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourceFiles(file) : [{ file, stamp: stampOf(file) }];
  });
}
