// Plain JavaScript, because Node does not load TypeScript from node_modules.
import { loadHarness } from "./bin/load-harness.js";

/** @typedef {typeof import("./api/surface.js")} Library */

/** @type {Promise<Library> | undefined} */
let loading;

/** @returns {Promise<Library>} */
function library() {
  loading ??= loadHarness("api/library.ts");
  return loading;
}

/** @type {Library["loadProblem"]} */
export const loadProblem = async (...values) => (await library()).loadProblem(...values);

/** @type {Library["judge"]} */
export const judge = async (...values) => (await library()).judge(...values);

/** @type {Library["compare"]} */
export const compare = async (...values) => (await library()).compare(...values);
