/** Values as a trace and a print show them: short, and with nodes written as cases write them. */

type Linked = Record<string, unknown>;

const MAX_ITEMS = 16;
const MAX_DEPTH = 3;

function listed<T>(items: Iterable<T>, count: number, show: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) if (shown.push(show(item)) >= MAX_ITEMS) break;
  return shown.join(", ") + (count > shown.length ? `, … ${count - shown.length} more` : "");
}

function showChain(head: Linked, depth: number): string {
  const seen = new Set<unknown>();
  const values: string[] = [];
  let node = head as Linked | null | undefined;
  for (; node && !seen.has(node) && values.length < MAX_ITEMS; node = node.next as Linked) {
    seen.add(node);
    values.push(show(node.val, depth + 1));
  }
  return [...values, node ? (seen.has(node) ? `back to ${show(node.val, depth + 1)}` : "…") : "null"].join(" → ");
}

function showTree(root: Linked, depth: number): string {
  const nodes: (Linked | null)[] = [root];
  for (const node of nodes)
    if (node && nodes.length <= 4 * MAX_ITEMS)
      nodes.push((node.left ?? null) as Linked, (node.right ?? null) as Linked);
  while (nodes.at(-1) === null) nodes.pop();
  const values = nodes.slice(0, MAX_ITEMS).map((node) => (node ? show(node.val, depth + 1) : "null"));
  return `tree [${values.join(", ")}${nodes.length > MAX_ITEMS ? ", …" : ""}]`;
}

export function showNode(node: Linked, depth = 0): string {
  if (depth > 0) return `node ${show(node.val, depth + 1)}`;
  if ("left" in node) return showTree(node, depth);
  const others = node.children ?? node.neighbors;
  if (Array.isArray(others))
    return `node ${show(node.val, 1)} → [${listed(others, others.length, (other) => show(other?.val, 1))}]`;
  return showChain(node, depth);
}

export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60)) + (value.length > 60 ? "…" : "");
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return typeof value === "bigint" ? `${value}n` : String(value);
  if ("val" in value && ["next", "left", "children", "neighbors"].some((link) => link in value))
    return showNode(value, depth);
  if (depth >= MAX_DEPTH) return "…";
  const inner = (item: unknown): string => show(item, depth + 1);
  if (value instanceof Map) return `{${listed(value, value.size, ([key, item]) => `${inner(key)}: ${inner(item)}`)}}`;
  if (value instanceof Set) return `{${listed(value, value.size, inner)}}`;
  // The queues of datastructures-js.
  const items = "toArray" in value && typeof value.toArray === "function" && "size" in value ? value.toArray() : value;
  if (Array.isArray(items) || ArrayBuffer.isView(items))
    return `[${listed(items as unknown[], (items as unknown[]).length, inner)}]`;
  const entries = Object.entries(value);
  return `{${listed(entries, entries.length, ([key, item]) => `${key}: ${inner(item)}`)}}`;
}
