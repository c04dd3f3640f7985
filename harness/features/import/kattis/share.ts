import { refusal } from "../file-tree.ts";
import type { Package } from "./metadata.ts";
import type { DataNode } from "./test-data.ts";

/** A part of the test data that earns points by itself, which becomes one of kata's groups. */
export interface Share {
  node: DataNode;
  points: number;
  perCase: boolean;
  /** Earlier shares that must pass. */
  needs: Share[];
}

export function wholeShare(node: DataNode, points: number): Share {
  return { node, points, perCase: false, needs: [] };
}

export function unscorable({ tree }: Package, { name }: DataNode, what: string): Error {
  return refusal(
    tree.origin,
    `kata cannot score it as the package does: ${name === "." ? "data" : `data/${name}`} ${what}`,
    "to judge it as pass or fail, set `type: pass-fail` in a copy's problem.yaml",
  );
}
