import type { Package } from "./metadata.ts";
import { type Share, unscorable, wholeShare } from "./share.ts";
import { type DataNode, inherited, isCase } from "./test-data.ts";

const AGGREGATIONS = ["sum", "avg", "min", "max"];

/** The default grader's tree of sums, averages and minimums, flattened. What does not flatten is refused. */
export function legacyShares(source: Package, node: DataNode): Share[] {
  const refuse = (what: string): Error => unscorable(source, node, what);
  if (isCase(node)) {
    if (inherited(node, (level) => level.number("reject_score"))) throw refuse("earns points when it fails");
    return [wholeShare(node, inherited(node, (level) => level.number("accept_score")) ?? 1)];
  }
  if (inherited(node, (level) => level.text("grading")) === "custom") throw refuse("has a custom grader");
  const flags = inherited(node, (level) => level.words("grader_flags")) ?? [];
  const stopsEarly = (inherited(node, (level) => level.text("on_reject")) ?? "break") === "break";
  const isIgnored = (child: DataNode): boolean => child.name === "sample" && flags.includes("ignore_sample");
  const parts = node.children.map((child) => (isIgnored(child) ? [wholeShare(child, 0)] : legacyShares(source, child)));
  const counted = node.children.filter((child) => !isIgnored(child)).length;
  const aggregation = (counted > 1 && flags.findLast((flag) => AGGREGATIONS.includes(flag))) || "sum";
  const shares = parts.flat();

  if (aggregation === "max") throw refuse("takes the greatest of its scores");
  if (aggregation === "min") {
    if (shares.length > parts.length || shares.some(({ perCase }) => perCase))
      throw refuse("takes the least of several partial scores");
    const least = shares.reduce((low, { points }) => Math.min(low, points), Number.POSITIVE_INFINITY);
    return [wholeShare(node, least)];
  }
  if (aggregation === "avg") for (const share of shares) share.points /= counted;
  const total = shares.reduce((sum, { points }) => sum + points, 0);
  if (node.children.every(isCase) && shares.every(({ points }) => points === shares[0]?.points)) {
    const isDivided = total > 0 && shares.length > 1;
    if (isDivided && stopsEarly)
      source.notes.push(
        `data/${node.name} is all or nothing, though the package counts the cases before the first failure`,
      );
    return [{ ...wholeShare(node, total), perCase: isDivided && !stopsEarly }];
  }
  if (!stopsEarly) return shares;
  if (aggregation === "avg") throw refuse("averages over however many of its parts were run");
  for (const [index, part] of parts.entries()) {
    const before = node.children[index - 1];
    const beforeFlags = (before && !isCase(before) && inherited(before, (level) => level.words("grader_flags"))) || [];
    // A part that is accepted whatever fails in it stops nothing, and one that any pass satisfies has no match in `needs`.
    if (beforeFlags.includes("accept_if_any_accepted") && (before?.children.length ?? 0) > 1)
      source.notes.push(`what follows data/${before?.name} needs all of it to pass, where the package needs any of it`);
    const gate = parts[index - 1] ?? [];
    const needs = beforeFlags.includes("always_accept")
      ? gate.flatMap((share) => share.needs).filter((share) => !gate.includes(share))
      : gate;
    for (const share of part) share.needs.push(...needs);
  }
  return shares;
}
