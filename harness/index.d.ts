export * from "./api/surface.js";
export type { Family, Random, TreeShape } from "./problem/model/hooks.ts";
