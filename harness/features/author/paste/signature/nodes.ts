import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import { hasNodes, type PastedParam, type PastedType, samplesInside } from "./pasted-task.ts";

/** Every structure's class is called `Node`, so only the words can tell which is meant. */
export function nodeClassIn(text: string): PastedType | undefined {
  if (/random pointer|pointer,? random|Node\.random/i.test(text))
    return { type: "random-list", items: { type: "int" } };
  if (/\bn-ary\b/i.test(text)) return { type: "n-ary-tree", items: { type: "int" } };
  return /\bgraph\b/i.test(text) && /\bneighbou?rs\b/i.test(text) && /\bnode\b/i.test(text)
    ? { type: "graph" }
    : undefined;
}

/** Examples write trees and linked lists as arrays, so without a stub only the names and words can tell. */
export function nodesByName(name: string, samples: Written[], statement: string): PastedType | undefined {
  if (!samples.every(Array.isArray)) return undefined;
  const special = /^(root|head|adjList)$/.test(name) ? nodeClassIn(statement) : undefined;
  if (special) return special;
  const isNested = samplesInside(samples, 1).some(Array.isArray);
  const isTreeName = /^(root\w*|\w+Root|tree\d?|[pq]|t\d)$/.test(name) && /\b(trees?|BST)\b/i.test(statement);
  if (isTreeName && !isNested) return { type: "binary-tree" };
  if (!/^(head\w*|l\d|list[\dA-Z]?|lists)$/.test(name) || !/linked.list/i.test(statement)) return undefined;
  return isNested ? { type: "list", items: { type: "linked-list" } } : { type: "linked-list" };
}

/** The structure that a function with no stub returns, if it is one of nodes. */
export function nodesReturned(params: PastedParam[], outputs: Written[], statement: string): PastedType | undefined {
  const given = params.map(({ type }) => (hasNodes(type.items) ? type.items : type)).find(hasNodes);
  if (given && asksForCopy(statement)) return given;
  if (!outputs.every(Array.isArray) || samplesInside(outputs, 1).some(Array.isArray)) return undefined;
  const returned = [...statement.matchAll(/\b(?:return|construct|convert|build)\b[^.]{0,120}/gi)].join(" ");
  if (/\b(values|traversal|an array|a list of)\b/i.test(returned.replace(/.*\b(?=return)/i, ""))) return undefined;
  if (given) return { type: given.type };
  if (/\b(binary (search )?tree|BST)\b/i.test(returned)) return { type: "binary-tree" };
  return /linked.list/i.test(returned) ? { type: "linked-list" } : undefined;
}

export const asksForCopy = (statement: string): boolean => /\bdeep copy\b/i.test(statement);

/** A node is written as its value, where a whole structure would be an array. */
export function namesNode(declared: PastedType | undefined, samples: Written[]): boolean {
  return hasNodes(declared) && !samples.some(Array.isArray) && samples.some((sample) => sample !== null);
}

export function nodeOf(owner: PastedParam, samples: Written[]): PastedType {
  owner.type.keys = { ...owner.type.keys, distinct: true };
  return { type: "node", keys: { of: owner.name }, nullable: samples.includes(null) || undefined };
}
