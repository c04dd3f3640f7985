import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "./cache.js";

/** @type {string | undefined} */
let known;

/**
 * Changes whenever the harness does, so that nothing cached by one build of it is used by another.
 * @param {string} packageRoot
 * @returns {string}
 */
export function harnessFingerprint(packageRoot) {
  known ??= digest(
    [join(packageRoot, "package.json"), ...sourceFiles(join(packageRoot, "harness"))]
      .map((file) => {
        const { size, mtimeMs, ctimeMs } = statSync(file);
        return `${file} ${size} ${mtimeMs} ${ctimeMs}`;
      })
      .join("\n"),
  );
  return known;
}

/** Lets the compiled harness reuse the fingerprint that found it. @param {string} fingerprint @returns {void} */
export function adoptFingerprint(fingerprint) {
  known = fingerprint;
}

/** @param {string} folder @returns {string[]} */
function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^__pycache__$|^\.|\.test\.ts$/.test(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourceFiles(path) : [path];
  });
}
