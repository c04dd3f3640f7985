import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { askJudge } from "../../line-channel.ts";
import type { Manifest } from "../layout.ts";
import { IMPORT_META, MAIN_FILE } from "../layout.ts";
import { supplyLibraries } from "./libraries.ts";
import { observeIfAsked } from "./observe.ts";
import { showNode } from "./show.ts";

export class ListNode {
  val: unknown;
  next: ListNode | null;

  constructor(val: unknown = 0, next: ListNode | null = null) {
    this.val = val;
    this.next = next;
  }
}

export class TreeNode {
  val: unknown;
  left: TreeNode | null;
  right: TreeNode | null;

  constructor(val: unknown = 0, left: TreeNode | null = null, right: TreeNode | null = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** So that `console.log(node)` shows the list or the tree. */
function makePrintable(prototype: object): void {
  Object.defineProperty(prototype, Symbol.for("nodejs.util.inspect.custom"), {
    value(this: Record<string, unknown>): string {
      return showNode(this);
    },
  });
}

/** LeetCode calls its `Node` classes `_Node` as well, since a browser has that name already. */
export function supplyForProblem({ classes, plan }: Manifest): void {
  for (const { name, fields } of classes.filter((one) => one.name !== "ListNode" && one.name !== "TreeNode")) {
    const named = {
      [name]: class {
        constructor(...values: unknown[]) {
          for (const [index, { name: field, link }] of fields.entries())
            (this as Record<string, unknown>)[field] = values[index] ?? (link ? (link.many ? [] : null) : 0);
        }
      },
    };
    if (fields.some(({ link }) => link)) makePrintable((named[name] as typeof Object).prototype);
    Object.assign(globalThis, named, { [`_${name}`]: named[name] });
  }
  for (const { name, params } of plan.kind === "function" ? plan.callbacks : [])
    Object.assign(globalThis, {
      [name]: (...values: unknown[]) => askJudge([name, ...params.map((_, at) => values[at])]),
    });
}

/** Globals, so that a file's own definitions shadow them. */
export function supplyGlobals(asMain: boolean): void {
  observeIfAsked();
  for (const { prototype } of [ListNode, TreeNode]) makePrintable(prototype);
  const filename = join(__dirname, MAIN_FILE);
  if (asMain) process.argv[1] = filename;
  const meta = { url: pathToFileURL(filename).href, filename, dirname: __dirname, main: asMain };
  Object.assign(globalThis, { ListNode, TreeNode, [IMPORT_META]: meta });
  supplyLibraries();
}
