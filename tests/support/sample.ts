import { seededRandom } from "../../harness/engine/cases/random.ts";

/** `npm test` takes a share of the costly matrices, and `.ci/run` all of each. See docs/development.md. */
const isWhole = Boolean(process.env.KATA_TEST_ALL);

/** `count` of the items, in their order. Another `label` draws others. */
export function sampleOf(items, count, label) {
  if (isWhole) return items;
  const drawn = seededRandom(process.env.KATA_SAMPLE_SEED ?? "kata", label)
    .shuffle([...items])
    .slice(0, count);
  return items.filter((item) => drawn.includes(item));
}

/** How many inputs a property is tried on. */
export function runs(sampled, whole) {
  return isWhole ? whole : sampled;
}
