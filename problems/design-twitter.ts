import type { Family } from "kata-judge";

type Call = [name: string, ...ids: number[]];
type Input = { calls: Call[] };

// Reading every tweet for each feed is an accepted method, so the calls stay within its reach.
const MOST_READS = 2_000_000;

export function valid({ calls }: Input): true | string {
  const ids = calls.filter(([name]) => name === "postTweet").map((call) => call[2]);
  if (new Set(ids).size < ids.length) return "two tweets have the same id";
  const feeds = calls.filter(([name]) => name === "getNewsFeed").length;
  return ids.length * feeds <= MOST_READS || `tweets times feeds is more than ${MOST_READS}`;
}

/** Calls among a few users. The shares that are not posts, feeds or follows are unfollows. */
const network =
  (userCount: (size: number) => number, posts: number, feeds: number, follows: number): Family<Input> =>
  (random, size) => {
    // A feed has to overflow 10 tweets even in a small case.
    const length = size <= 100 ? 3 * size : size;
    const count = Math.min(500, userCount(size));
    const users = random.distinct(count, 1, random.pick([count, 500]));
    const ids = random.distinct(Math.min(length, 2000), 0, random.pick([Math.min(length, 10_000), 10_000]));
    const thinning = Math.min(1, 1200 / (length * Math.sqrt(posts * feeds)));
    const call = (): Call => {
      const at = random.int(0, count - 1);
      const user = users[at] as number;
      const draw = random() / thinning;
      if (draw < posts && ids.length > 0) return ["postTweet", user, ids.pop() as number];
      if (draw >= posts && draw < posts + feeds) return ["getNewsFeed", user];
      const other = users[(at + random.int(1, count - 1)) % count] as number;
      return [random.bool(follows / (1 - posts - feeds)) ? "follow" : "unfollow", user, other];
    };
    return { calls: [["Twitter"], ...random.list(length - 1, call), ["getNewsFeed", random.pick(users)]] };
  };

// Among 500 users, random calls seldom meet.
export const families = {
  "two-users": network(() => 2, 0.5, 0.25, 0.15),
  "changing-ties": network(() => 4, 0.3, 0.25, 0.25),
  crowd: network((size) => 3 + Math.ceil(Math.sqrt(size) * 1.5), 0.3, 0.15, 0.5),
};
