// Released hooks files import their types from this path.
export type { Family, Hooks, Random, TreeShape } from "../problem/model/hooks.ts";
