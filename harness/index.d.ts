export * from "./api/surface.js";
export type { Family, Random } from "./model/hooks.ts";
