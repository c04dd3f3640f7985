import type { Family, Random } from "kata-judge";

type Call = [name: string, ...values: number[]];

const MAX_CAPACITY = 3000;
const MAX_KEY = 10_000;

/** Random keys nearly always miss, so these come from a pool only a little larger than the cache. */
function setUp(random: Random, size: number, spare: (capacity: number) => number) {
  const capacity = Math.min(MAX_CAPACITY, random.int(Math.ceil(size / 8), Math.ceil(size / 4)));
  const count = capacity + spare(capacity);
  const keys = random.distinct(count, 0, size > 100 ? MAX_KEY : count);
  const put = (key: number): Call => ["put", key, random.int(0, size > 100 ? 100_000 : 9)];
  return { capacity, keys, put };
}

export const families: Record<string, Family<{ calls: Call[] }>> = {
  churn(random, size) {
    const { capacity, keys, put } = setUp(random, size, (room) => random.int(1, room));
    const call = (): Call => (random.bool() ? put(random.pick(keys)) : ["get", random.pick(keys)]);
    return { calls: [["LRUCache", capacity], ...random.list(size, call)] };
  },
  // Works at the old end of a full cache, where a slip in the order shows at once and a search takes longest.
  "oldest-keys"(random, size) {
    const { capacity, keys, put } = setUp(random, size, () => 1);
    const byAge = keys.slice(1);
    let absent = keys[0] as number;
    const calls: Call[] = [["LRUCache", capacity], ...byAge.map(put)];
    for (let oldest = 0; calls.length <= size; oldest++) {
      const key = byAge[oldest] as number;
      if (random.bool(0.6)) {
        calls.push(random.bool() ? put(key) : ["get", key]);
        byAge.push(key);
      } else {
        calls.push(put(absent), ["get", key]);
        byAge.push(absent);
        absent = key;
      }
    }
    return { calls: calls.slice(0, size + 1) };
  },
};
