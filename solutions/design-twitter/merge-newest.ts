/** A binary heap. Its top is the item that `compare` would sort first. */
class Heap<T> {
  private readonly items: T[] = [];
  private readonly compare: (a: T, b: T) => number;

  constructor(compare: (a: T, b: T) => number) {
    this.compare = compare;
  }

  get size(): number {
    return this.items.length;
  }

  get top(): T {
    return this.items[0] as T;
  }

  push(item: T): void {
    let at = this.items.push(item) - 1;
    while (at > 0 && this.swapIfBefore(at, (at - 1) >> 1)) at = (at - 1) >> 1;
  }

  pop(): T {
    const { top, items } = this;
    items[0] = items.at(-1) as T;
    items.pop();
    for (let at = 0, child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1] as T, items[child] as T) < 0) child++;
      if (!this.swapIfBefore(child, at)) break;
    }
    return top;
  }

  private swapIfBefore(child: number, parent: number): boolean {
    const lower = this.items[child] as T;
    const upper = this.items[parent] as T;
    if (this.compare(lower, upper) >= 0) return false;
    this.items[child] = upper;
    this.items[parent] = lower;
    return true;
  }
}

const FEED_LENGTH = 10;

/** Each author's tweets are a linked list, newest first. */
interface Tweet {
  id: number;
  time: number;
  previous: Tweet | undefined;
}

export class Twitter {
  private readonly newest = new Map<number, Tweet>();
  private readonly followees = new Map<number, Set<number>>();
  private time = 0;

  postTweet(userId: number, tweetId: number): void {
    this.newest.set(userId, { id: tweetId, time: this.time++, previous: this.newest.get(userId) });
  }

  getNewsFeed(userId: number): number[] {
    const candidates = new Heap<Tweet>((a, b) => b.time - a.time);
    for (const author of [userId, ...(this.followees.get(userId) ?? [])]) {
      const tweet = this.newest.get(author);
      if (tweet) candidates.push(tweet);
    }
    const feed: number[] = [];
    while (candidates.size > 0 && feed.length < FEED_LENGTH) {
      const { id, previous } = candidates.pop();
      feed.push(id);
      if (previous) candidates.push(previous);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    const followees = this.followees.get(followerId) ?? new Set<number>();
    this.followees.set(followerId, followees.add(followeeId));
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees.get(followerId)?.delete(followeeId);
  }
}
