export class Twitter {
  private readonly tweets: { author: number; id: number }[] = [];
  private readonly followees: Set<number>[] = [];

  postTweet(userId: number, tweetId: number): void {
    this.tweets.push({ author: userId, id: tweetId });
  }

  getNewsFeed(userId: number): number[] {
    const feed: number[] = [];
    for (const { author, id } of this.tweets.toReversed()) {
      if (author === userId || this.followees[userId]?.has(author)) feed.push(id);
      if (feed.length === 10) break;
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    this.followees[followerId] ??= new Set();
    this.followees[followerId].add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees[followerId]?.delete(followeeId);
  }
}
