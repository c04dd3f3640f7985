import type { Spec } from "../../../problem/spec/schema.ts";
import { legacyShares } from "./legacy-scoring.ts";
import type { Package } from "./metadata.ts";
import { type Share, unscorable, wholeShare } from "./share.ts";
import { type DataNode, descendantsOf, isCase } from "./test-data.ts";

const CURRENT_KEYS = ["max_score", "score_aggregation", "require_pass", "scoring"];
const LEGACY_KEYS = ["accept_score", "reject_score", "grader_flags", "on_reject", "grading"];

/** A key of 2025-09, or the one that its drafts had under `scoring`. */
function setting({ settings }: DataNode, key: string, draftKey: string): string[] | undefined {
  return settings.words(key) ?? settings.section("scoring").words(draftKey);
}

function statedPoints(source: Package, node: DataNode): number | undefined {
  const [stated] = setting(node, "max_score", "score") ?? [];
  if (stated === undefined) return undefined;
  if (Number(stated) >= 0) return Number(stated);
  throw unscorable(source, node, `has the score \`${stated}\``);
}

function currentShares(source: Package, node: DataNode, points: number): Share[] {
  const [aggregation = node.name === "secret" ? "sum" : "pass-fail"] =
    setting(node, "score_aggregation", "aggregation") ?? [];
  if (!["sum", "min", "pass-fail"].includes(aggregation))
    throw unscorable(source, node, `aggregates by \`${aggregation}\``);
  // A folder without settings only keeps cases tidy.
  const hasSettings = ({ name }: DataNode): boolean =>
    ["test_group", "testdata"].some((file) => source.tree.has(`data/${name}/${file}.yaml`));
  if (aggregation === "pass-fail" || !node.children.some(hasSettings)) {
    if (aggregation === "sum" && node.settings.section("scoring").keys.includes("score"))
      source.notes.push(`the score of data/${node.name} is taken as the group's total, not as that of each case`);
    return [{ ...wholeShare(node, points), perCase: aggregation === "sum" }];
  }
  if (node.children.some(isCase)) throw unscorable(source, node, "holds both cases and groups");

  const stated = node.children.map((child) => statedPoints(source, child));
  const unstated = node.children.filter((_, index) => stated[index] === undefined);
  const rest = Math.max(0, points - stated.reduce<number>((sum, amount) => sum + (amount ?? 0), 0));
  const fallback = aggregation === "min" ? points : rest / unstated.length;
  for (const { name } of unstated) source.notes.push(`data/${name} states no score, and is given ${fallback}`);
  const shares = node.children.flatMap((child, index) => currentShares(source, child, stated[index] ?? fallback));
  if (aggregation === "sum") return shares;
  if (shares.length > node.children.length || shares.some(({ perCase }) => perCase))
    throw unscorable(source, node, "takes the least of several partial scores");
  return [wholeShare(node, Math.min(...shares.map((share) => share.points)))];
}

function addRequirements(source: Package, root: DataNode, shares: Share[]): void {
  const within = (name: string): Share[] => shares.filter(({ node }) => `${node.name}/`.startsWith(`${name}/`));
  for (const node of descendantsOf(root)) {
    const dependants = within(node.name);
    for (const name of setting(node, "require_pass", "require_pass") ?? []) {
      const needed = [name, `secret/${name}`].map(within).find((found) => found.length > 0) ?? [];
      const isEarlier = (share: Share): boolean => shares.indexOf(share) < shares.indexOf(dependants[0] as Share);
      if ((needed.length === 0 && name !== "sample") || !needed.every(isEarlier))
        throw unscorable(source, node, `requires \`${name}\`, which is not a group before it`);
      for (const share of dependants) share.needs.push(...needed);
    }
  }
}

/** The groups of a scoring problem. The keys that are used say which rules apply, since versions are often mixed. */
export function readGroups(source: Package, root: DataNode): Spec["groups"] {
  const { settings, isScoring, isLegacy } = source;
  if (!isScoring) return undefined;
  if (["grading", "scoring"].some((key) => settings.section(key).text("objective") === "min"))
    throw unscorable(source, root, "is better the lower it scores");
  const keys = new Set(descendantsOf(root).flatMap((node) => node.settings.keys));
  const uses = (known: string[]): boolean => known.some((key) => keys.has(key));
  const shares =
    !uses(CURRENT_KEYS) && (isLegacy || uses(LEGACY_KEYS))
      ? legacyShares(source, root)
      : root.children.flatMap((node) =>
          node.name === "sample"
            ? [wholeShare(node, 0)]
            : currentShares(source, node, statedPoints(source, node) ?? 100),
        );
  addRequirements(source, root, shares);

  const shortNames = shares.map(({ node }) => node.name.replace(/^secret\//, ""));
  // A name that is a number would jump the queue among an object's keys.
  const nameOf = ({ node }: Share): string => {
    const short = node.name.replace(/^secret\//, "");
    return /^\d+$/.test(short) || shortNames.indexOf(short) !== shortNames.lastIndexOf(short) ? node.name : short;
  };
  if (shares[0]?.node === root) return { all: { points: shares[0].points } };
  return Object.fromEntries(
    shares.map((share) => [
      nameOf(share),
      {
        points: Number(share.points.toFixed(6)),
        cases: [share.node.name],
        needs: [...new Set(share.needs.map(nameOf))],
        perCase: share.perCase || undefined,
      },
    ]),
  );
}
