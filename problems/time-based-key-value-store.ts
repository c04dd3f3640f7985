import type { Family, Random } from "kata-judge";
import { rising, words } from "kata-judge/generators";

type Call = ["TimeMap"] | ["set", key: string, value: string, time: number] | ["get", key: string, time: number];
type Calls = { calls: Call[] };

const LATEST = 10 ** 7;
const MOST_CHARACTERS = 2_000_000;
/** Well-known solutions walk back from the latest record, or count down from the time asked about. This lets both pass. */
const MOST_DISTANCE = 10 ** 7;

export function valid({ calls }: Calls): true | string {
  const timesByKey = new Map<string, number[]>();
  let [clock, characters, distance] = [0, 0, 0];
  for (const call of calls) {
    if (call[0] === "TimeMap") continue;
    const times = timesByKey.get(call[1]) ?? [];
    characters += call[1].length;
    if (call[0] === "get") {
      distance += Math.max(call[2], times.at(-1) ?? 0) - (times.findLast((time) => time <= call[2]) ?? 0);
      if (distance > MOST_DISTANCE) return "the calls to get reach too far back in all";
    } else {
      if (call[3] <= clock) return "the times of the calls to set do not rise";
      clock = call[3];
      characters += call[2].length;
      times.push(clock);
      timesByKey.set(call[1], times);
    }
  }
  return characters <= MOST_CHARACTERS || "the calls have too many characters in all";
}

/** Asks about any time, before, at or after a record, and about keys that were never set. */
function anyTime(random: Random, size: number): Calls {
  const stem = random.pick(["", "", random.string(98, "az09")]);
  const keys = words(random, random.int(1, 4), 1, 2, random.pick(["a1", "01", "az09"])).map((end) => stem + end);
  const stride = random.pick([1, 2, 5, Math.ceil(100_000 / size ** 2)]);
  let clock = 0;
  const call = (): Call => {
    if (random.bool()) return ["get", random.pick(keys), random.int(1, clock + stride)];
    clock += random.int(1, stride);
    return ["set", random.pick(keys), random.string(random.pick([1, 1, 3, 100]), "abz019"), clock];
  };
  return { calls: [["TimeMap"], ...random.list(size, call)] };
}

/** Mostly sets and then mostly gets, which ask about times shortly before the latest record. */
function recentTimes(random: Random, size: number): Calls {
  const keys = words(random, random.int(1, 2), 1, 2, "a1");
  const start = random.pick([0, LATEST - size - 1]);
  const reach = Math.floor(MOST_DISTANCE / size / 2);
  let clock = start;
  const call = (index: number): Call =>
    index < keys.length || random.bool(2 * index < size ? 0.9 : 0.1)
      ? ["set", keys[index] ?? random.pick(keys), index.toString(36), ++clock]
      : ["get", random.pick(keys), random.int(Math.max(start + keys.length, clock - reach), clock + 1)];
  return { calls: [["TimeMap"], ...random.list(size, call)] };
}

// Random times hardly ever rise.
export const families: Record<string, Family<Calls>> = {
  "any-time": (random, size) => anyTime(random, Math.min(size, 1000)),
  "every-record"(random, size) {
    const times = rising(random, Math.min(size, 300), 2, 3 * Math.min(size, 300) + 1);
    const sets = times.map((time): Call => ["set", "k", `v${time}`, time]);
    const gets = random.list((times.at(-1) as number) + 1, (index): Call => ["get", "k", index + 1]);
    return { calls: [["TimeMap"], ...sets, ...random.shuffle(gets)] };
  },
  "long-history": recentTimes,
};
